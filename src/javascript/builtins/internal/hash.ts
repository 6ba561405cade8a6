// The hashes of node:crypto.

import type { Transform, TransformCallback } from 'node:stream';
import { hmac } from '@noble/hashes/hmac.js';
import { md5, sha1 } from '@noble/hashes/legacy.js';
import { sha224, sha256, sha384, sha512 } from '@noble/hashes/sha2.js';
import type { CHash } from '@noble/hashes/utils.js';
import internal from 'stepboard:internal';
import { bytesOf } from './bytes.ts';

interface State {
  update(bytes: Uint8Array): unknown;
  digest(): Uint8Array;
  clone(): State;
}

const ALGORITHMS = new Map<string, CHash>(
  Object.entries({ md5, sha1, sha224, sha256, sha384, sha512 }),
);

function algorithmOf(name: string): CHash {
  const plain = String(name)
    .toLowerCase()
    .replace(/^rsa-|-/g, '');
  return ALGORITHMS.get(plain) ?? internal.refuse(`The hash ${name}`);
}

const STREAM_MEMBERS =
  '_readableState _writableState on once off addListener removeListener prependListener emit ' +
  'write end read pipe unpipe setEncoding destroy pause resume readable writable';

/** Streams take much code, so a hash becomes one only when it is used as one. */
class LazyStream {
  static {
    for (const name of [...STREAM_MEMBERS.split(' '), Symbol.asyncIterator]) {
      Object.defineProperty(this.prototype, name, {
        get(): unknown {
          const Stream = internal.builtin('stream')!.Transform as typeof Transform;
          const own = Object.getOwnPropertyDescriptors(Object.getPrototypeOf(this));
          Reflect.apply(
            Stream,
            Object.setPrototypeOf(this, Object.create(Stream.prototype, own)),
            [],
          );
          return this[name];
        },
      });
    }
  }
}

class Hash extends LazyStream {
  readonly #state: State;
  /** The end of the stream leaves the digest for `digest` to give as well. */
  #digest: Buffer | undefined;
  #isFinished = false;

  constructor(state: State) {
    super();
    this.#state = state;
  }

  #unfinished(): State {
    if (!this.#isFinished) return this.#state;
    throw Object.assign(new Error('Digest already called'), { code: 'ERR_CRYPTO_HASH_FINALIZED' });
  }

  #bytes(): Buffer {
    return Buffer.from((this.#digest ??= Buffer.from(this.#state.digest())));
  }

  update(data: unknown, encoding?: BufferEncoding): this {
    this.#unfinished().update(bytesOf(data, encoding));
    return this;
  }

  digest(encoding?: BufferEncoding | 'buffer'): Buffer | string {
    this.#unfinished();
    this.#isFinished = true;
    return !encoding || encoding === 'buffer' ? this.#bytes() : this.#bytes().toString(encoding);
  }

  copy(): Hash {
    return new Hash(this.#unfinished().clone());
  }

  _transform(chunk: Buffer, _: unknown, done: TransformCallback): void {
    this.update(chunk);
    done();
  }

  _flush(done: TransformCallback): void {
    done(null, this.#bytes());
  }
}

const createHash = (name: string): Hash => new Hash(algorithmOf(name).create());

export default {
  Hash,
  createHash,
  createHmac: (name: string, key: unknown) =>
    new Hash(hmac.create(algorithmOf(name), bytesOf(key))),
  getHashes: () => [...ALGORITHMS.keys()],
  hash: (name: string, data: unknown, encoding: BufferEncoding = 'hex') =>
    createHash(name).update(data).digest(encoding),
};
