// A 64-bit digest of some bytes, which can be extended when more are appended.

export type Digest = [length: number, low: number, high: number];

export const NO_BYTES: Digest = [0, 1, 2];

/** Extends the digest of the first bytes to all of them. */
export function digest([from, low, high]: Digest, bytes: Uint8Array): Digest {
  for (let index = from; index < bytes.length; index++) {
    low = Math.imul(low ^ bytes[index], 0x9e3779b1);
    low ^= low >>> 15;
    high = Math.imul(high ^ bytes[index], 0x85ebca6b) + low;
    high ^= high >>> 13;
  }
  return [bytes.length, low, high];
}
