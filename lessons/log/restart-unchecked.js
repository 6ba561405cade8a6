// A recovery that believes every length, and skips the checksums.

import fs from 'node:fs';

function recover() {
  const bytes = fs.readFileSync('wal.log');
  const texts = [];
  for (let at = 0; at < bytes.length; at += 1 + bytes[at] + 4) {
    texts.push(bytes.toString('utf8', at + 1, at + 1 + bytes[at]));
  }
  return texts;
}

console.log(`found ${JSON.stringify(recover())}`);
