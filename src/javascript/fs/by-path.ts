// Every operation that takes a path, under the name that node:fs gives it.

import { integerArgument, nameOptions, optionsArgument, pathArgument } from './arguments.ts';
import { mkdir, readdir, rm, rmdir } from './folders.ts';
import { chmod, stat, truncate, utimes } from './open-file.ts';
import type { Target } from './open-file.ts';
import { ask, unless } from './steps.ts';
import type { Operation } from './steps.ts';
import { appendFile, copyFile, readFile, writeFile } from './whole-file.ts';

function at(path: unknown): Target {
  return { path: pathArgument(path) };
}

function statusBy(follow: boolean): Operation {
  return function* (path, options) {
    const steps = stat(at(path), undefined, follow);
    const { throwIfNoEntry } = optionsArgument(options, 'throwIfNoEntry');
    return yield* throwIfNoEntry === false ? unless('ENOTDIR', unless('ENOENT', steps)) : steps;
  };
}

function nameBy(op: 'readlink' | 'realpath'): Operation {
  return (path, options) => {
    nameOptions(options);
    return ask({ op, ...at(path) });
  };
}

export const BY_PATH = {
  ...{ readFile, writeFile, appendFile, copyFile, mkdir, readdir, rm, rmdir },
  stat: statusBy(true),
  lstat: statusBy(false),
  readlink: nameBy('readlink'),
  realpath: nameBy('realpath'),
  truncate: (path, length) => truncate(at(path), length),
  chmod: (path, mode) => chmod(at(path), mode),
  utimes: (path, atime, mtime) => utimes(at(path), atime, mtime),
  unlink: (path) => ask({ op: 'unlink', ...at(path) }),
  rename: (path, to) => ask({ op: 'rename', ...at(path), to: pathArgument(to) }),
  link: (path, to) => ask({ op: 'link', ...at(path), to: pathArgument(to) }),
  symlink: (target, path) => ask({ op: 'symlink', target: pathArgument(target), ...at(path) }),
  access: (path, mode) =>
    ask({ op: 'access', ...at(path), mode: integerArgument('mode', mode ?? 0, 7) }),
} satisfies Record<string, Operation>;
