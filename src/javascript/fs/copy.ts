// copyFile. It is not atomic: it takes several calls.

import { integerArgument, pathArgument } from './arguments.ts';
import { CONSTANTS } from './constants.ts';
import { ownSystemError } from './errors.ts';
import { mkdir } from './folders.ts';
import { open, writeAll } from './open-file.ts';
import type { OpenFile } from './open-file.ts';
import { ask, awaited, ifPossible, NotOffered, reportedAs, unless } from './routine.ts';
import type { Routine } from './routine.ts';
import { closing } from './whole-file.ts';

const STATUS = { op: 'stat', follow: true, inspect: true } as const;

function* copyBytes(source: OpenFile, target: OpenFile, mode: number): Routine<void> {
  yield* ask({ op: 'chmod', ...target, mode });
  yield* writeAll(target, yield* ask({ op: 'read', ...source }));
}

function* copyOpenFile(source: OpenFile, path: string, exclusive: boolean): Routine<void> {
  const { ino, mode, kind } = yield* ask({ ...STATUS, ...source });
  // Opening the source again for writing would empty it.
  if (!exclusive && (yield* unless('ENOENT', ask({ ...STATUS, path })))?.ino === ino) return;
  if (kind === 'folder') yield* ask({ op: 'read', ...source });
  const target = yield* open(path, exclusive ? 'wx' : 'w', mode);
  try {
    yield* closing(target, copyBytes(source, target, mode));
  } catch (error) {
    // As libuv does, it leaves no part of a copy behind.
    yield* ifPossible(ask({ op: 'unlink', path }));
    throw error;
  }
}

function* copyPath(from: string, to: string, exclusive: boolean): Routine<void> {
  const source = yield* open(from);
  yield* closing(source, copyOpenFile(source, to, exclusive));
}

export function* copyFile(source: unknown, target: unknown, mode?: unknown): Routine<void> {
  const [from, to] = [source, target].map(pathArgument);
  const flags = integerArgument('mode', mode ?? 0, 7);
  if (flags & CONSTANTS.COPYFILE_FICLONE_FORCE) throw new NotOffered('COPYFILE_FICLONE_FORCE');
  const exclusive = (flags & CONSTANTS.COPYFILE_EXCL) > 0;
  yield* reportedAs(copyPath(from, to, exclusive), 'copyfile', from, to);
}

/** What `cp` is made of. */
export const COPY_TOOLS = { ask, awaited, unless, mkdir, copyFile, ownSystemError, STATUS };
