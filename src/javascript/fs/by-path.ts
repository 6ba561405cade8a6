// Every operation that takes a path, under the name that node:fs gives it.

import { integerArgument, nameEncoder, optionsArgument, pathArgument } from './arguments.ts';
import { copyFile } from './copy.ts';
import { mkdir, readdir, rm, rmdir } from './folders.ts';
import { chmod, chown, stat, truncate, utimes } from './open-file.ts';
import type { Target } from './open-file.ts';
import { StatFs } from './stats.ts';
import { ask, unless } from './routine.ts';
import type { Operation, Routine } from './routine.ts';
import { appendFile, readFile, writeFile } from './whole-file.ts';

function at(path: unknown): Target {
  return { path: pathArgument(path) };
}

function statusIfAny(follow: boolean): Operation {
  return function* (path, options) {
    const steps = stat(at(path), options, follow);
    return yield* optionsArgument(options).throwIfNoEntry === false
      ? unless('ENOENT', steps)
      : steps;
  };
}

function nameBy(op: 'readlink' | 'realpath'): Operation {
  return function* (path, options) {
    const encode = nameEncoder(options);
    return encode(yield* ask({ op, ...at(path) }));
  };
}

function* statfs(path: unknown, options: unknown): Routine<StatFs> {
  const { bigint } = optionsArgument(options);
  return new StatFs(yield* ask({ op: 'statfs', ...at(path) }), Boolean(bigint));
}

export const BY_PATH = {
  readFile,
  writeFile,
  appendFile,
  copyFile,
  mkdir,
  rm: (...args) => rm('async', ...args),
  rmdir,
  statfs,
  readdir: (...args) => readdir('first', ...args),
  stat: (path, options) => stat(at(path), options),
  lstat: (path, options) => stat(at(path), options, false),
  readlink: nameBy('readlink'),
  realpath: nameBy('realpath'),
  truncate: (path, length) => truncate(at(path), length),
  chmod: (path, mode) => chmod(at(path), mode),
  utimes: (path, atime, mtime) => utimes(at(path), atime, mtime),
  lutimes: (path, atime, mtime) => utimes({ ...at(path), follow: false }, atime, mtime),
  chown: (path, uid, gid) => chown(at(path), uid, gid),
  lchown: (path, uid, gid) => chown({ ...at(path), follow: false }, uid, gid),
  unlink: (path) => ask({ op: 'unlink', ...at(path) }),
  rename: (path, to) => ask({ op: 'rename', ...at(path), to: pathArgument(to) }),
  link: (path, to) => ask({ op: 'link', ...at(path), to: pathArgument(to) }),
  symlink: (target, path) => ask({ op: 'symlink', target: pathArgument(target), ...at(path) }),
  access: (path, mode) =>
    ask({ op: 'access', ...at(path), mode: integerArgument('mode', mode ?? 0, 7) }),
} satisfies Record<string, Operation>;

/** Where the synchronous form does something else. */
export const SYNC_BY_PATH: Record<string, Operation | undefined> = {
  rm: (...args) => rm('sync', ...args),
  stat: statusIfAny(true),
  lstat: statusIfAny(false),
};
