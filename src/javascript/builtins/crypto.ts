// node:crypto: random values. Its hashes come on demand: see modules/on-demand.ts.

import internal from 'stepboard:internal';
import random from './internal/random.ts';

const { fill, webcrypto } = internal.random;

export default {
  randomUUID: webcrypto.randomUUID,
  getRandomValues: webcrypto.getRandomValues,
  randomFillSync: fill,
  webcrypto,
  ...random,
  timingSafeEqual(one: Uint8Array, other: Uint8Array): boolean {
    if (one.length === other.length) return Buffer.compare(one, other) === 0;
    const error = new RangeError('Input buffers must have the same byte length');
    throw Object.assign(error, { code: 'ERR_CRYPTO_TIMING_SAFE_EQUAL_LENGTH' });
  },
};
