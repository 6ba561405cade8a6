// Runs first, unrecorded. What it writes is durable.

import { writeFile } from 'node:fs/promises';

await writeFile('count.txt', '0\n');
