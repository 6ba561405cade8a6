// A log only ever grows at its end.

import fs from 'node:fs';
import { decode, encode } from './record.js';

export function append(text) {
  const record = encode(text);
  const fd = fs.openSync('wal.log', 'a');
  fs.writeFileSync(fd, record);
  fs.fsyncSync(fd);
  fs.closeSync(fd);
  console.log(`stored ${text}`);
}

export function recover() {
  const bytes = fs.readFileSync('wal.log');
  const { texts, end } = decode(bytes);
  fs.truncateSync('wal.log', end);
  return texts;
}
