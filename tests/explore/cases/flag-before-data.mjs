// Expected: in one outcome `pages` starts with 1 and ends with "old". With a sync between the writes, in none.
import fs from 'node:fs/promises';

const file = await fs.open('pages', 'r+');
await file.write('new', 8192);
await file.write('1', 0);
await file.close();
