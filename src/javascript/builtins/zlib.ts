// node:zlib, for its checksum.

import CRC32 from 'crc-32';

export default {
  crc32(data: string | ArrayBufferView, value = 0): number {
    const bytes =
      typeof data === 'string'
        ? Buffer.from(data)
        : new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
    return CRC32.buf(bytes, value) >>> 0;
  },
};
