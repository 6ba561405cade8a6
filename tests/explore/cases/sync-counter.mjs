// Expected: `count` ends as 1 or 2, as with node:fs/promises.
import fs from 'node:fs';

const count = Number(fs.readFileSync('count', 'utf8'));
fs.writeFileSync('count', String(count + 1));
