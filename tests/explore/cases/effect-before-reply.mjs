// Expected: it prints "old", or throws ENOENT.
import fs from 'node:fs';

fs.promises.rename('config', 'config.moved');
console.log(fs.readFileSync('config', 'utf8'));
