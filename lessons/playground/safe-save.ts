// Wherever the power fails, the file is whole: old or new.

import fs from 'node:fs';

const text = JSON.stringify({ theme: 'dark' });
const file = fs.openSync('config.tmp', 'w');
fs.writeSync(file, text);
fs.fsyncSync(file); // the bytes are durable
fs.closeSync(file);
fs.renameSync('config.tmp', 'config.json');

const folder = fs.openSync('.', 'r');
fs.fsyncSync(folder); // and now the name is too
fs.closeSync(folder);
