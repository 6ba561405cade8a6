// Counts its own runs, then prints a wrong answer.

import { readFile, writeFile } from 'node:fs/promises';

const runs = Number(await readFile('runs.txt', 'utf8'));
await writeFile('runs.txt', `${runs + 1}\n`);
console.log(6 + 7);
