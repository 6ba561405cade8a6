// Expected: `config` may be left old or empty.
import fs from 'node:fs/promises';

fs.writeFile('config', 'new');
process.exit(0);
