// The operations on an open file. Descriptors, file handles and whole-file calls all use these.

import { Buffer } from 'node:buffer';
import { amended } from '../../machine/amended.ts';
import { badArgument } from '../builtins/internal/errors.ts';
import {
  bufferArgument,
  dataArgument,
  encodingArgument,
  flagsArgument,
  integerArgument,
  modeArgument,
  optionsArgument,
  pathArgument,
} from './arguments.ts';
import { checkNotAborted } from './errors.ts';
import { BigIntStats, Stats } from './stats.ts';
import { ask, awaited, succeed } from './routine.ts';
import type { Routine } from './routine.ts';

/** A path, or a file that was opened under that path. */
export interface Target {
  path: string;
  handle?: number;
}

export type OpenFile = Required<Target>;

const READ_BUFFER = 16384;
/** Node writes a large file in pieces of this many bytes. */
const WRITE_PIECE = 512 * 1024;

/** The browser's Buffer counts the bytes of a broken character differently from Node's. */
const utf8 = new TextDecoder('utf-8', { ignoreBOM: true });

export function* open(path: unknown, flags?: unknown, mode?: unknown): Routine<OpenFile> {
  const target = { path: pathArgument(path) };
  const how = { flags: flagsArgument(flags ?? 'r'), mode: modeArgument(mode ?? 0o666) };
  return amended(target, { handle: yield* ask({ op: 'open', ...target, ...how }) });
}

export function close(file: OpenFile): Routine<void> {
  return ask({ op: 'close', ...file });
}

export function sync(file: OpenFile): Routine<void> {
  return ask({ op: 'fsync', ...file });
}

/** The bytes of a buffer and a place in the file, from three arguments or from one object. */
function rangeArguments(buffer: unknown, args: unknown[]): [Uint8Array, { position?: number }] {
  const bytes = bufferArgument(buffer);
  const { offset, length, position } =
    args[0] && typeof args[0] === 'object'
      ? optionsArgument(args[0])
      : { offset: args[0], length: args[1], position: args[2] };
  const start = integerArgument('offset', offset ?? 0, bytes.length);
  const count = integerArgument('length', length ?? bytes.length - start, bytes.length - start);
  return [bytes.subarray(start, start + count), positionArgument(position)];
}

function positionArgument(value: unknown): { position?: number } {
  const position = typeof value === 'bigint' ? Number(value) : (value ?? -1);
  return position === -1 ? {} : { position: integerArgument('position', position) };
}

/** The buffer that a call of `read` is to fill, the part of it, and from where. */
export function readArguments(...args: unknown[]): [unknown, Uint8Array, { position?: number }] {
  const given = ArrayBuffer.isView(args[0]) ? args.shift() : Object(args[0]).buffer;
  const buffer = given ?? Buffer.alloc(READ_BUFFER);
  return [buffer, ...rangeArguments(buffer, args)];
}

export function* read(file: OpenFile, ...args: unknown[]): Routine<[number, unknown]> {
  const [buffer, bytes, at] = readArguments(...args);
  if (bytes.length === 0) return [0, buffer];
  const found = yield* ask({ op: 'read', ...file, ...at, length: bytes.length });
  bytes.set(found);
  return [found.length, buffer];
}

/** The bytes that a call of `write` is to write, and where. */
export function writeArguments(
  ...[given, ...args]: unknown[]
): [Uint8Array, { position?: number }] {
  if (typeof given === 'string') return [dataArgument(given, args[1]), positionArgument(args[0])];
  const [bytes, at] = rangeArguments(given, args);
  return [bytes.slice(), at];
}

/** Gives how many bytes were written, which on a full disk can be fewer. */
function* writeOnce(file: OpenFile, data: Uint8Array, at?: { position?: number }): Routine<number> {
  return (yield* succeed({ op: 'write', ...file, ...at, data })).bytes ?? data.length;
}

export function* write(file: OpenFile, ...args: unknown[]): Routine<[number, unknown]> {
  return [yield* writeOnce(file, ...writeArguments(...args)), args[0]];
}

/** Goes on after a short write, and so meets the error that caused it. */
export function* writeAll(file: OpenFile, data: Uint8Array, signal?: unknown): Routine<void> {
  let written = 0;
  do {
    checkNotAborted(signal);
    written += yield* writeOnce(file, data.subarray(written, written + WRITE_PIECE));
  } while (written < data.length);
}

function buffersArgument(value: unknown): Uint8Array[] {
  if (!Array.isArray(value)) throw badArgument('buffers', 'an ArrayBufferView[]', value);
  return value.map((each) => bufferArgument(each, 'buffers'));
}

export function* readv(
  file: OpenFile,
  given: unknown,
  position: unknown,
): Routine<[number, unknown]> {
  const buffers = buffersArgument(given);
  const length = buffers.reduce((sum, buffer) => sum + buffer.length, 0);
  const found = yield* ask({ op: 'read', ...file, ...positionArgument(position), length });
  let start = 0;
  for (const buffer of buffers) buffer.set(found.subarray(start, (start += buffer.length)));
  return [found.length, given];
}

export function* writev(
  file: OpenFile,
  given: unknown,
  position: unknown,
): Routine<[number, unknown]> {
  const data = Buffer.concat(buffersArgument(given).map((bytes) => Buffer.from(bytes)));
  return [data.length > 0 ? yield* writeOnce(file, data, positionArgument(position)) : 0, given];
}

export function decode(bytes: Uint8Array, encoding?: BufferEncoding): string | Buffer {
  if (encoding && /^utf-?8$/i.test(encoding)) return utf8.decode(bytes);
  const copy = Buffer.from(bytes);
  return encoding ? copy.toString(encoding) : copy;
}

export function* readFile(target: Target, options?: unknown): Routine<string | Buffer> {
  const { encoding, signal } = optionsArgument(options);
  const checked = encodingArgument(encoding);
  checkNotAborted(signal);
  const bytes = yield* ask({ op: 'read', ...target });
  checkNotAborted(signal);
  return decode(bytes, checked);
}

export function* writeFile(file: OpenFile, given: unknown, options?: unknown): Routine<void> {
  const { encoding, signal, flush } = optionsArgument(options);
  const data = dataArgument(given, encoding);
  checkNotAborted(signal);
  if (data.length > 0) yield* writeAll(file, data, signal);
  if (flush) yield* sync(file);
}

/** Is this a list or a stream of pieces? Only node:fs/promises takes those as a file's data. */
export function isPieces(data: unknown): data is Iterable<unknown> | AsyncIterable<unknown> {
  if (typeof data !== 'object' || data === null || ArrayBuffer.isView(data)) return false;
  return Symbol.iterator in data || Symbol.asyncIterator in data;
}

/** The `writeFile` of a FileHandle, which never syncs. */
export function* writePieces(file: OpenFile, data: unknown, options?: unknown): Routine<void> {
  const { encoding, signal } = optionsArgument(options);
  if (!isPieces(data)) return yield* writeFile(file, data, { encoding, signal });
  const pieces = (async function* (): AsyncGenerator<unknown> {
    yield* data;
  })();
  try {
    for (let next; !(next = yield* awaited(pieces.next())).done;) {
      yield* writeFile(file, next.value, { encoding, signal });
    }
  } finally {
    yield* awaited(pieces.return(undefined));
  }
}

export function* stat(target: Target, options?: unknown, follow = true): Routine<object> {
  const call = { op: 'stat', ...target, follow, inspect: true } as const;
  if (optionsArgument(options).bigint) return new BigIntStats(yield* ask(call));
  return new Stats(yield* ask(amended(call, { forStats: true })));
}

export function* truncate(target: Target, given: unknown = 0): Routine<void> {
  const length = integerArgument('len', typeof given === 'number' ? Math.max(given, 0) : given);
  yield* ask({ op: 'truncate', ...target, length });
}

export function* chmod(target: Target, mode: unknown): Routine<void> {
  yield* ask({ op: 'chmod', ...target, mode: modeArgument(mode) });
}

/** `follow: false` acts on a symbolic link itself. */
type LinkTarget = Target & { follow?: boolean };

export function* chown(target: LinkTarget, ...ids: unknown[]): Routine<void> {
  const [uid, gid] = ['uid', 'gid'].map((name, index) =>
    ids[index] === -1 ? undefined : integerArgument(name, ids[index], 2 ** 32 - 1),
  );
  yield* ask({ op: 'chown', ...target, uid, gid });
}

export function* utimes(target: LinkTarget, atime: unknown, mtime: unknown): Routine<void> {
  const [atimeMs, mtimeMs] = [atime, mtime].map((time) => {
    const ms = time instanceof Date ? time.getTime() : Number(time ?? NaN) * 1000;
    if (!Number.isFinite(ms))
      throw badArgument('time', 'an instance of Date or an Time in seconds', time);
    return ms;
  });
  yield* ask({ op: 'utimes', ...target, atimeMs, mtimeMs });
}
