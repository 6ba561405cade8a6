// A record is its length, its text and a checksum.

import fs from 'node:fs';

function record(text: string): Buffer {
  const body = Buffer.from(text);
  const sum = body.reduce((a, b) => (a * 31 + b) % 251, 1);
  return Buffer.from([body.length, ...body, sum]);
}

const log = fs.openSync('wal.log', 'a');
fs.writeSync(log, record('a=1'));
fs.fsyncSync(log);
fs.writeSync(log, record('b=2'));
fs.writeSync(log, record('c=12345'));
fs.fsyncSync(log); // cut the power before this
fs.closeSync(log);
