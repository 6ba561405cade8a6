// Making, listing and removing folders. The recursive forms take one call for each name.

import { posix } from 'node:path';
import {
  integerArgument,
  modeArgument,
  nameEncoder,
  optionsArgument,
  pathArgument,
} from './arguments.ts';
import { codeOf, ownSystemError, systemError } from './errors.ts';
import { Dirent } from './stats.ts';
import { ask, ifPossible, reportedAs, unless } from './routine.ts';
import type { Routine } from './routine.ts';

type Form = 'sync' | 'async';

/** The failures after which `rm` tries again, if it has `maxRetries`. */
const PASSING = ['EBUSY', 'EMFILE', 'ENOTEMPTY', 'EPERM'];

/** Gives the first folder that it had to make. */
function* makeAll(path: string, mode: number): Routine<string | undefined> {
  const call = { op: 'mkdir', path, mode, mayExist: true } as const;
  const parent = path.slice(0, Math.max(path.lastIndexOf('/'), 0));
  const made = yield* parent ? unless('ENOENT', ask(call)) : ask(call);
  if (made !== undefined) return made ? path : undefined;
  const first = yield* makeAll(parent, mode);
  return (yield* ask(call)) ? (first ?? path) : first;
}

export function* mkdir(given: unknown, options?: unknown): Routine<string | undefined> {
  const path = pathArgument(given);
  const how = optionsArgument(options, 'mode');
  const mode = modeArgument(how.mode ?? 0o777);
  if (how.recursive) return yield* reportedAs(makeAll(path, mode), 'mkdir', path);
  yield* ask({ op: 'mkdir', path, mode });
}

/** `nextNumber` stands in for chance: a name that is taken is passed over, as in the C library. */
export function* mkdtemp(
  nextNumber: () => number,
  ...[given, options]: unknown[]
): Routine<unknown> {
  const prefix = pathArgument(given);
  const encode = nameEncoder(options);
  for (;;) {
    const path = prefix + nextNumber().toString(36).padStart(6, '0');
    const make = reportedAs(ask({ op: 'mkdir', path, mode: 0o700 }), 'mkdtemp', path);
    if (yield* unless('EEXIST', make)) return encode(path);
  }
}

function* leadsToFolder(path: string): Routine<boolean> {
  return (yield* ifPossible(ask({ op: 'stat', path, follow: true })))?.kind === 'folder';
}

/**
 * In a recursive listing, node:fs goes into the first folder that it found and node:fs/promises
 * into the last. Both follow links to folders, except with `withFileTypes`. Both sort each
 * folder's names, which `opendir` leaves `raw`.
 */
export function* readdir(
  order: 'first' | 'last' | 'raw',
  ...[given, options]: unknown[]
): Routine<unknown[]> {
  const root = pathArgument(given);
  const { withFileTypes, recursive } = optionsArgument(options);
  const encode = nameEncoder(options);
  const found: unknown[] = [];
  const folders = [''];
  while (folders.length > 0) {
    const folder = order === 'last' ? folders.pop() : folders.shift();
    const path = folder ? posix.join(root, folder) : root;
    for (const [name, kind] of yield* ask({ op: 'readdir', path, raw: order === 'raw' })) {
      const inner = folder ? `${folder}/${name}` : name;
      found.push(withFileTypes ? new Dirent(encode(name), kind, path) : encode(inner));
      if (!recursive || kind === 'file') continue;
      if (kind === 'folder' || (!withFileTypes && (yield* leadsToFolder(`${path}/${name}`)))) {
        folders.push(inner);
      }
    }
  }
  return found;
}

export function* rmdir(given: unknown, options?: unknown): Routine<void> {
  const path = pathArgument(given);
  if (!optionsArgument(options).recursive) return yield* ask({ op: 'rmdir', path });
  const { kind } = yield* ask({ op: 'stat', path, follow: false });
  if (kind !== 'folder') throw systemError('ENOTDIR', 'rmdir', path);
  yield* retrying(options, () => removeAll(path, true));
}

/** A name that somebody else removes meanwhile is no failure. */
function* removeAll(path: string, isFolder: boolean): Routine<void> {
  // Node tries this first. Only for such a path can it fail in a way that spares what is inside.
  if (isFolder && /(^|\/)\.?$/.test(path)) yield* unless('ENOTEMPTY', ask({ op: 'rmdir', path }));
  const listing = isFolder ? yield* unless('ENOENT', ask({ op: 'readdir', path })) : [];
  for (const [name, kind] of listing ?? []) yield* removeAll(`${path}/${name}`, kind === 'folder');
  yield* unless('ENOENT', ask({ op: isFolder ? 'rmdir' : 'unlink', path }));
}

function* removeFile(path: string): Routine<void> {
  try {
    yield* ask({ op: 'unlink', path });
  } catch (error) {
    const code = codeOf(error);
    // Node looks at the name before it removes it.
    if (code === 'ENOENT' || code === 'ENOTDIR') throw systemError(code, 'lstat', path);
    if (code !== 'EISDIR') throw error;
    const message = `Path is a directory: rm returned EISDIR (is a directory) ${path}`;
    throw ownSystemError('ERR_FS_EISDIR', message, { errno: 21, syscall: 'rm', path });
  }
}

function* removeTree(path: string, form: Form): Routine<void> {
  const { kind } = yield* ask({ op: 'stat', path, follow: false });
  const steps = removeAll(path, kind === 'folder');
  // As for `link/`, which is a folder to `lstat` and none to `rmdir`.
  yield* form === 'async' && path.endsWith('/') ? unless('ENOTDIR', steps) : steps;
}

function* retrying(options: unknown, start: () => Routine<void>): Routine<void> {
  const { maxRetries = 0, retryDelay = 100 } = optionsArgument(options);
  const retries = integerArgument('maxRetries', maxRetries);
  const delay = integerArgument('retryDelay', retryDelay);
  for (let attempt = 1; ; attempt++) {
    try {
      return yield* start();
    } catch (error) {
      if (attempt > retries || !PASSING.includes(codeOf(error)!)) throw error;
    }
    yield { op: 'sleep', ms: attempt * delay };
  }
}

export function* rm(form: Form, ...[given, options]: unknown[]): Routine<void> {
  const path = pathArgument(given);
  const { recursive, force } = optionsArgument(options);
  const steps = retrying(options, () => (recursive ? removeTree(path, form) : removeFile(path)));
  yield* force ? unless('ENOENT', steps) : steps;
}
