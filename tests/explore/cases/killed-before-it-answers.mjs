// Expected: in one outcome the rename is done, the process is killed and nothing is printed.
import fs from 'node:fs/promises';

await fs.rename('config', 'done');
console.log('done');
