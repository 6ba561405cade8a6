// Expected: `config` may be old, new, empty, cut short, or of the new length and all zero bytes.
import fs from 'node:fs/promises';

await fs.writeFile('config.tmp', 'newer');
await fs.rename('config.tmp', 'config');
