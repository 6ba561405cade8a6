// The gzip and deflate formats of node:zlib, each as two functions and a stream.

import { Transform, type TransformCallback } from 'node:stream';
import type { ZlibOptions } from 'node:zlib';
import { deflateSync, gzipSync, zlibSync, type DeflateOptions } from 'fflate/browser';
import internal from 'stepboard:internal';
import { bytesOf } from './bytes.ts';
import { checkCallback, outOfRange } from './errors.ts';
import { gunzip, inflate, inflateRaw, unzip, type Codec } from './inflate.ts';

const CHUNK = 16 * 1024;
/** These change what comes out, and not only how small it is. */
const NOT_OFFERED = ['dictionary', 'finishFlush', 'info', 'maxOutputLength'] as const;

function packing(pack: typeof gzipSync): Codec {
  return (input, { level = -1 }) => [
    pack(input, { level: (level < 0 ? 6 : level) as DeflateOptions['level'], mtime: 0 }),
  ];
}

const CODECS: Record<string, Codec> = {
  Gzip: packing(gzipSync),
  Deflate: packing(zlibSync),
  DeflateRaw: packing(deflateSync),
  Gunzip: gunzip,
  Inflate: inflate,
  InflateRaw: inflateRaw,
  Unzip: unzip,
};

function checked(given?: ZlibOptions): ZlibOptions {
  const options = given ?? {};
  for (const name of NOT_OFFERED) if (options[name]) internal.refuse(`zlib's option ${name}`);
  const { level = -1 } = options;
  if (level < -1 || level > 9) throw outOfRange('"options.level" must be from -1 to 9.');
  return options;
}

/** It gives its output once its input has ended. */
class Zlib extends Transform {
  bytesWritten = 0;
  readonly #chunks: Buffer[] = [];
  readonly #convert: (input: Buffer) => Iterable<Uint8Array>;

  constructor(codec: Codec, options: ZlibOptions) {
    super();
    this.#convert = (input) => codec(input, options);
  }

  override _transform(chunk: Buffer, _: unknown, done: TransformCallback): void {
    this.#chunks.push(Buffer.from(chunk));
    this.bytesWritten += chunk.length;
    done();
  }

  override _flush(done: TransformCallback): void {
    let failure: Error | undefined;
    try {
      for (const piece of this.#convert(Buffer.concat(this.#chunks))) {
        for (let at = 0; at < piece.length; at += CHUNK) {
          this.push(Buffer.from(piece.subarray(at, at + CHUNK)));
        }
      }
    } catch (error) {
      failure = error as Error;
    }
    // A reader gets what came before the failure first.
    if (failure) setImmediate(done, failure);
    else done();
  }

  flush(): never {
    internal.refuse('Flushing a zlib stream');
  }

  close(closed?: () => void): void {
    if (closed) this.once('close', closed);
    this.destroy();
  }
}

function formsOf([name, codec]: [string, Codec]): [string, unknown][] {
  const inputOf = (data: unknown): Buffer =>
    Buffer.from(data instanceof ArrayBuffer ? new Uint8Array(data) : bytesOf(data));
  const convert = (input: Buffer, options: ZlibOptions): Buffer =>
    Buffer.concat([...codec(input, options)].map((piece) => Buffer.from(piece)));

  function later(data: unknown, ...rest: unknown[]): void {
    const callback = rest.pop();
    checkCallback(callback);
    const [input, options] = [inputOf(data), checked(rest[0] as ZlibOptions)];
    setImmediate(() => {
      let output: Buffer;
      try {
        output = convert(input, options);
      } catch (error) {
        return callback(error);
      }
      callback(null, output);
    });
  }

  const verb = name[0].toLowerCase() + name.slice(1);
  return [
    [verb, later],
    [`${verb}Sync`, (data: unknown, given?: ZlibOptions) => convert(inputOf(data), checked(given))],
    [`create${name}`, (given?: ZlibOptions) => new Zlib(codec, checked(given))],
  ];
}

export default Object.fromEntries(Object.entries(CODECS).flatMap(formsOf));
