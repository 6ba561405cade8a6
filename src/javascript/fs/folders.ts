// Making, listing and removing folders. The recursive forms take one call for each name.

import { posix } from 'node:path';
import { codeOf } from '../../machine/disk/errors.ts';
import { modeArgument, nameOptions, optionsArgument, pathArgument } from './arguments.ts';
import { Dirent } from './stats.ts';
import { ask, reportedAs, unless } from './steps.ts';
import type { Steps } from './steps.ts';

/** Gives the first folder that it had to make. */
function* makeAll(path: string, mode: number): Steps<string | undefined> {
  const call = { op: 'mkdir', path, mode, mayExist: true } as const;
  const parent = path.slice(0, Math.max(path.lastIndexOf('/'), 0));
  const made = yield* parent ? unless('ENOENT', ask(call)) : ask(call);
  if (made !== undefined) return made ? path : undefined;
  const first = yield* makeAll(parent, mode);
  return (yield* ask(call)) ? (first ?? path) : first;
}

export function* mkdir(given: unknown, options?: unknown): Steps<string | undefined> {
  const path = pathArgument(given);
  const how = optionsArgument(options, 'mode', 'recursive');
  const mode = modeArgument(how.mode ?? 0o777);
  if (how.recursive) return yield* reportedAs(makeAll(path, mode), 'mkdir', path);
  yield* ask({ op: 'mkdir', path, mode });
}

/** `nextNumber` stands in for chance: a name that is taken is passed over, as in the C library. */
export function* mkdtemp(nextNumber: () => number, ...[given, options]: unknown[]): Steps<string> {
  const prefix = pathArgument(given);
  nameOptions(options);
  for (;;) {
    const path = prefix + nextNumber().toString(36).padStart(6, '0');
    const make = reportedAs(ask({ op: 'mkdir', path, mode: 0o700 }), 'mkdtemp', path);
    if (yield* unless('EEXIST', make)) return path;
  }
}

export function* readdir(given: unknown, options?: unknown): Steps<(string | Dirent)[]> {
  const root = pathArgument(given);
  const { withFileTypes, recursive } = nameOptions(options, 'withFileTypes', 'recursive');
  const found: (string | Dirent)[] = [];
  const folders = [''];
  for (const folder of folders) {
    const path = folder ? posix.join(root, folder) : root;
    for (const [name, kind] of yield* ask({ op: 'readdir', path })) {
      const inner = folder ? `${folder}/${name}` : name;
      found.push(withFileTypes ? new Dirent(name, kind, path) : inner);
      if (recursive && kind === 'folder') folders.push(inner);
    }
  }
  return found;
}

export function* rmdir(path: unknown, options?: unknown): Steps<void> {
  optionsArgument(options);
  yield* ask({ op: 'rmdir', path: pathArgument(path) });
}

/** A name that somebody else removes meanwhile is no failure. */
function* removeAll(path: string, isFolder: boolean): Steps<void> {
  const listing = isFolder ? yield* unless('ENOENT', ask({ op: 'readdir', path })) : [];
  for (const [name, kind] of listing ?? []) yield* removeAll(`${path}/${name}`, kind === 'folder');
  yield* unless('ENOENT', ask({ op: isFolder ? 'rmdir' : 'unlink', path }));
}

function* removeFile(path: string): Steps<void> {
  try {
    yield* ask({ op: 'unlink', path });
  } catch (error) {
    if (codeOf(error) !== 'EISDIR') throw error;
    const refusal = new Error(`Path is a directory: rm returned EISDIR (is a directory) ${path}`);
    throw Object.assign(refusal, { code: 'ERR_FS_EISDIR', errno: 21, syscall: 'rm', path });
  }
}

function* removeTree(path: string): Steps<void> {
  const { kind } = yield* ask({ op: 'stat', path, follow: false });
  yield* removeAll(path, kind === 'folder');
}

export function* rm(given: unknown, options?: unknown): Steps<void> {
  const path = pathArgument(given);
  const { recursive, force } = optionsArgument(options, 'recursive', 'force');
  const steps = recursive ? removeTree(path) : removeFile(path);
  yield* force ? unless('ENOENT', steps) : steps;
}
