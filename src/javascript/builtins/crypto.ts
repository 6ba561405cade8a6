// node:crypto: random values, and hashes for a program that names them.

import internal from 'stepboard:internal';

export default {
  ...internal.randomValues,
  ...internal.builtin('internal/hash'),
  timingSafeEqual: (one: Uint8Array, other: Uint8Array) => Buffer.compare(one, other) === 0,
};
