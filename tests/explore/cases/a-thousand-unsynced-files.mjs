// Expected: a short answer that says how far it got, under a 1 GB heap.
import fs from 'node:fs/promises';

for (let n = 0; n < 1000; n++) await fs.writeFile(`file-${n}`, 'xy');
