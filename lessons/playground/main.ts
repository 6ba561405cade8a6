// Any small program that uses files. Change it, and step through it.

import { readFile, writeFile } from 'node:fs/promises';

const before = Number(await readFile('count.txt', 'utf8'));
const after = before + 1;
await writeFile('count.txt', `${after}\n`);
console.log(`counted to ${after}`);
