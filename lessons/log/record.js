// A record is one byte of length, a text, and a checksum of both.

import { crc32 } from 'node:zlib';

export function encode(text) {
  const data = Buffer.from(text);
  const body = Buffer.concat([Buffer.of(data.length), data]);
  const checksum = Buffer.alloc(4);
  checksum.writeUInt32BE(crc32(body));
  return Buffer.concat([body, checksum]);
}

// The whole records from the start, and where they end.
export function decode(bytes) {
  const texts = [];
  let end = 0;
  while (end < bytes.length) {
    const body = bytes.subarray(end, end + 1 + bytes[end]);
    const next = end + body.length + 4;
    if (next > bytes.length) break;
    if (crc32(body) !== bytes.readUInt32BE(next - 4)) break;
    texts.push(body.subarray(1).toString());
    end = next;
  }
  return { texts, end };
}
