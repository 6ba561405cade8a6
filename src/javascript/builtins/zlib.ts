// node:zlib: its checksum. Gzip and deflate come on demand: see modules/on-demand.ts.

import CRC32 from 'crc-32';
import { bytesOf } from './internal/bytes.ts';

const constants = {
  Z_NO_COMPRESSION: 0,
  Z_BEST_SPEED: 1,
  Z_BEST_COMPRESSION: 9,
  Z_DEFAULT_COMPRESSION: -1,
  Z_NO_FLUSH: 0,
  Z_SYNC_FLUSH: 2,
  Z_FULL_FLUSH: 3,
  Z_FINISH: 4,
};

export default {
  ...constants,
  constants,
  crc32: (data: unknown, value = 0): number => CRC32.buf(bytesOf(data), value) >>> 0,
};
