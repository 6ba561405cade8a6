// Reading, writing and copying whole files. Other calls and faults can fall between their steps.

import type { Buffer } from 'node:buffer';
import { constants } from '../../machine/disk/memfs.ts';
import {
  dataArgument,
  encodingArgument,
  flagsArgument,
  integerArgument,
  optionsArgument,
  pathArgument,
} from './arguments.ts';
import { close, decode, open, sync } from './open-file.ts';
import type { OpenFile } from './open-file.ts';
import { ask, NotOffered, reportedAs, unless } from './steps.ts';
import type { Steps } from './steps.ts';

function* closing<Result>(file: OpenFile, steps: Steps<Result>): Steps<Result> {
  try {
    return yield* steps;
  } finally {
    yield* close(file);
  }
}

export function* readFile(path: unknown, options?: unknown): Steps<string | Buffer> {
  const given = optionsArgument(options, 'encoding', 'flag');
  const encoding = encodingArgument(given.encoding);
  if (flagsArgument(given.flag ?? 'r') === constants.O_RDONLY) {
    return decode(yield* ask({ op: 'read', path: pathArgument(path) }), encoding);
  }
  const file = yield* open(path, given.flag);
  return decode(yield* closing(file, ask({ op: 'read', ...file })), encoding);
}

/** Nothing can tell when a close falls, so it rides on the write and spares the search a move. */
function* writeAndClose(file: OpenFile, data: Uint8Array): Steps<void> {
  try {
    yield* ask({ op: 'write', ...file, data, close: true });
  } catch (error) {
    yield* close(file);
    throw error;
  }
}

function* writeAndSync(file: OpenFile, data: Uint8Array): Steps<void> {
  yield* ask({ op: 'write', ...file, data });
  yield* sync(file);
}

function* put(usualFlag: string, ...[path, given, options]: unknown[]): Steps<void> {
  const how = optionsArgument(options, 'encoding', 'flag', 'mode', 'flush');
  const data = dataArgument(given, how.encoding);
  const file = yield* open(path, how.flag ?? usualFlag, how.mode);
  yield* how.flush ? closing(file, writeAndSync(file, data)) : writeAndClose(file, data);
}

export function writeFile(...args: unknown[]): Steps<void> {
  return put('w', ...args);
}

export function appendFile(...args: unknown[]): Steps<void> {
  return put('a', ...args);
}

function* copyOpenFile(source: OpenFile, path: string, exclusive: boolean): Steps<void> {
  const status = { op: 'stat', follow: true, inspect: true } as const;
  const { ino, mode, kind } = yield* ask({ ...status, ...source });
  // Opening the source again for writing would empty it.
  if (!exclusive && (yield* unless('ENOENT', ask({ ...status, path })))?.ino === ino) return;
  if (kind === 'folder') yield* ask({ op: 'read', ...source });
  const target = yield* open(path, exclusive ? 'wx' : 'w', mode);
  yield* closing(target, copyBytes(source, target, mode));
}

function* copyBytes(source: OpenFile, target: OpenFile, mode: number): Steps<void> {
  yield* ask({ op: 'chmod', ...target, mode });
  yield* ask({ op: 'write', ...target, data: yield* ask({ op: 'read', ...source }) });
}

function* copy(from: string, to: string, exclusive: boolean): Steps<void> {
  const source = yield* open(from);
  yield* closing(source, copyOpenFile(source, to, exclusive));
}

export function* copyFile(source: unknown, target: unknown, mode?: unknown): Steps<void> {
  const [from, to] = [source, target].map(pathArgument);
  const flags = integerArgument('mode', mode ?? 0, 7);
  if (flags & constants.COPYFILE_FICLONE_FORCE) throw new NotOffered('COPYFILE_FICLONE_FORCE');
  yield* reportedAs(copy(from, to, (flags & constants.COPYFILE_EXCL) > 0), 'copyfile', from, to);
}
