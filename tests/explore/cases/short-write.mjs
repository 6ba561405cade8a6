// Expected: in one outcome it prints "saved" and `config` holds a part of the text, as on a nearly full disk.
// With file.writeFile in place of file.write, in none: that one writes on, and then fails with ENOSPC.
import fs from 'node:fs/promises';

const file = await fs.open('config.tmp', 'w');
await file.write('a new setting');
await file.sync();
await file.close();
await fs.rename('config.tmp', 'config');
console.log('saved');
