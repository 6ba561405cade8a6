// A write-ahead log. A record is a checksum, a length and a text.

import fs from 'node:fs';

function checksum(bytes) {
  return bytes.reduce((sum, byte) => Math.imul(sum ^ byte, 16777619) >>> 0, 2166136261);
}

/** The whole records, and where they end. */
export function read() {
  const bytes = fs.readFileSync('log');
  const texts = [];
  let end = 0;
  while (end + 5 <= bytes.length) {
    const body = bytes.subarray(end + 4, end + 5 + bytes[end + 4]);
    if (checksum(body) !== bytes.readUInt32BE(end)) break;
    texts.push(body.subarray(1).toString());
    end += 4 + body.length;
  }
  return { texts, end };
}

export function append(text) {
  const body = Buffer.concat([Buffer.of(text.length), Buffer.from(text)]);
  const head = Buffer.alloc(4);
  head.writeUInt32BE(checksum(body));
  const file = fs.openSync('log', 'a');
  fs.writeFileSync(file, Buffer.concat([head, body]));
  fs.fsyncSync(file);
  fs.closeSync(file);
}
