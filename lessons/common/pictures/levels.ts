// Reads SQLite's lock levels from the bytes that a process has locked.

import type { Lock } from '../../../src/trace/locks.ts';

/** SQLite locks bytes from here on, which hold no data. */
const PENDING_BYTE = 2 ** 30;
const RESERVED_BYTE = PENDING_BYTE + 1;
const SHARED_BYTES = PENDING_BYTE + 2;

/** The highest level that these locks of one process amount to. */
export function levelOf(locks: Lock[]): string | undefined {
  const has = (type: Lock['type'], byte: number): boolean =>
    locks.some(
      ({ start, length, ...lock }) =>
        lock.type === type && start <= byte && byte < start + length,
    );
  if (has('exclusive', SHARED_BYTES)) return 'exclusive';
  if (has('exclusive', PENDING_BYTE)) return 'pending';
  if (has('exclusive', RESERVED_BYTE)) return 'reserved';
  return has('shared', SHARED_BYTES) ? 'shared' : undefined;
}
