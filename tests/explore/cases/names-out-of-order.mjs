// Expected: in one outcome `done` exists and `config` is still there. With the folder synced in between, in none.
import fs from 'node:fs/promises';

await fs.rename('config', 'config.moved');
await fs.writeFile('done', '');
