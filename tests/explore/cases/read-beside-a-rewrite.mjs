// Expected: the reader may also print "bra": readFile takes the size, and reads that many bytes later.
import fs from 'node:fs/promises';

if (process.argv[2] === '0') await fs.writeFile('config', 'brand new');
else console.log(await fs.readFile('config', 'utf8'));
