// The operations on an open file. Descriptors, file handles and whole-file calls all use these.

import { Buffer } from 'node:buffer';
import { utf8 } from '../../machine/disk/inode.ts';
import {
  badArgument,
  bufferArgument,
  dataArgument,
  encodingArgument,
  flagsArgument,
  integerArgument,
  modeArgument,
  optionsArgument,
  pathArgument,
} from './arguments.ts';
import { Stats } from './stats.ts';
import { ask } from './steps.ts';
import type { Steps } from './steps.ts';

/** A path, or a file that was opened under that path. */
export interface Target {
  path: string;
  handle?: number;
}

export type OpenFile = Required<Target>;

const READ_BUFFER = 16384;

export function* open(path: unknown, flags?: unknown, mode?: unknown): Steps<OpenFile> {
  const target = { path: pathArgument(path) };
  const how = { flags: flagsArgument(flags ?? 'r'), mode: modeArgument(mode ?? 0o666) };
  return { ...target, handle: yield* ask({ op: 'open', ...target, ...how }) };
}

export function close(file: OpenFile): Steps<void> {
  return ask({ op: 'close', ...file });
}

export function sync(file: OpenFile): Steps<void> {
  return ask({ op: 'fsync', ...file });
}

/** The bytes of a buffer and a place in the file, from three arguments or from one object. */
function rangeArguments(buffer: unknown, args: unknown[]): [Uint8Array, { position?: number }] {
  const bytes = bufferArgument(buffer);
  const { offset, length, position } =
    args[0] && typeof args[0] === 'object'
      ? optionsArgument(args[0], 'offset', 'length', 'position', 'buffer')
      : { offset: args[0], length: args[1], position: args[2] };
  const start = integerArgument('offset', offset ?? 0, bytes.length);
  const count = integerArgument('length', length ?? bytes.length - start, bytes.length - start);
  return [bytes.subarray(start, start + count), positionArgument(position)];
}

function positionArgument(value: unknown): { position?: number } {
  const position = typeof value === 'bigint' ? Number(value) : (value ?? -1);
  return position === -1 ? {} : { position: integerArgument('position', position) };
}

export function* read(file: OpenFile, ...args: unknown[]): Steps<[number, unknown]> {
  const given = ArrayBuffer.isView(args[0]) ? args.shift() : Object(args[0]).buffer;
  const buffer = given ?? Buffer.alloc(READ_BUFFER);
  const [bytes, at] = rangeArguments(buffer, args);
  if (bytes.length === 0) return [0, buffer];
  const found = yield* ask({ op: 'read', ...file, ...at, length: bytes.length });
  bytes.set(found);
  return [found.length, buffer];
}

export function* write(file: OpenFile, ...[given, ...args]: unknown[]): Steps<[number, unknown]> {
  const [bytes, at] =
    typeof given === 'string'
      ? [dataArgument(given, args[1]), positionArgument(args[0])]
      : rangeArguments(given, args);
  yield* ask({ op: 'write', ...file, ...at, data: new Uint8Array(bytes) });
  return [bytes.length, given];
}

export function decode(bytes: Uint8Array, encoding?: BufferEncoding): string | Buffer {
  if (encoding && /^utf-?8$/i.test(encoding)) return utf8.decode(bytes);
  const copy = Buffer.from(bytes);
  return encoding ? copy.toString(encoding) : copy;
}

export function* readFile(file: OpenFile, options?: unknown): Steps<string | Buffer> {
  const encoding = encodingArgument(optionsArgument(options, 'encoding').encoding);
  return decode(yield* ask({ op: 'read', ...file }), encoding);
}

export function* writeFile(file: OpenFile, given: unknown, options?: unknown): Steps<void> {
  const { encoding } = optionsArgument(options, 'encoding');
  const data = dataArgument(given, encoding);
  if (data.length > 0) yield* ask({ op: 'write', ...file, data });
}

export function* stat(target: Target, options?: unknown, follow = true): Steps<Stats> {
  optionsArgument(options);
  return new Stats(yield* ask({ op: 'stat', ...target, follow, inspect: true, forStats: true }));
}

export function* truncate(target: Target, given: unknown = 0): Steps<void> {
  const length = integerArgument('len', typeof given === 'number' ? Math.max(given, 0) : given);
  yield* ask({ op: 'truncate', ...target, length });
}

export function* chmod(target: Target, mode: unknown): Steps<void> {
  yield* ask({ op: 'chmod', ...target, mode: modeArgument(mode) });
}

export function* utimes(target: Target, atime: unknown, mtime: unknown): Steps<void> {
  const [atimeMs, mtimeMs] = [atime, mtime].map((time) => {
    const ms = time instanceof Date ? time.getTime() : Number(time ?? NaN) * 1000;
    return Number.isFinite(ms) ? ms : badArgument('time', 'a Date or a number of seconds');
  });
  yield* ask({ op: 'utimes', ...target, atimeMs, mtimeMs });
}
