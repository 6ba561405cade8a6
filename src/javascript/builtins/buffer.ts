// node:buffer.

const MAX_LENGTH = 2 ** 32;
const MAX_STRING_LENGTH = 2 ** 29 - 24;

export default {
  Buffer,
  SlowBuffer: function (size: number) {
    return Buffer.alloc(size);
  },
  atob,
  btoa,
  isAscii: (bytes: Uint8Array) => bytes.every((byte) => byte < 128),
  isUtf8: (bytes: Uint8Array) => Buffer.from(Buffer.from(bytes).toString()).equals(bytes),
  constants: { MAX_LENGTH, MAX_STRING_LENGTH },
  kMaxLength: MAX_LENGTH,
  kStringMaxLength: MAX_STRING_LENGTH,
  INSPECT_MAX_BYTES: 50,
};
