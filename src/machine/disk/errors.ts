// The ways in which a disk call fails, and the errors that Node makes of them.

import type { DiskCall, Failure } from './calls.ts';

/** Linux's number and libuv's words for each code. */
const ERRORS: Record<string, [errno: number, words: string]> = {
  EPERM: [1, 'operation not permitted'],
  ENOENT: [2, 'no such file or directory'],
  EIO: [5, 'i/o error'],
  EBADF: [9, 'bad file descriptor'],
  EACCES: [13, 'permission denied'],
  EBUSY: [16, 'resource busy or locked'],
  EEXIST: [17, 'file already exists'],
  EXDEV: [18, 'cross-device link not permitted'],
  ENOTDIR: [20, 'not a directory'],
  EISDIR: [21, 'illegal operation on a directory'],
  EINVAL: [22, 'invalid argument'],
  EMFILE: [24, 'too many open files'],
  ENOSPC: [28, 'no space left on device'],
  EROFS: [30, 'read-only file system'],
  ENAMETOOLONG: [36, 'name too long'],
  ENOTEMPTY: [39, 'directory not empty'],
  ELOOP: [40, 'too many symbolic links encountered'],
};

/** The codes that a call can fail with, by itself or by a plan. */
export const ERROR_CODES = Object.keys(ERRORS);

/** Thrown inside the disk and caught at its edge. It is no Error, as a stack would be wasted. */
export class Failed {
  readonly failure: Failure;

  constructor(failure: Failure) {
    this.failure = failure;
  }
}

export function fail(error: string, syscall?: string): never {
  throw new Failed(syscall ? { error, syscall } : { error });
}

export function systemError(code: string, syscall: string, path?: string, dest?: string): Error {
  const [errno, words] = ERRORS[code] ?? [4094, 'unknown error'];
  const error = new Error(`${code}: ${words}, ${syscall}`);
  Object.assign(error, { errno: -errno, code, syscall });
  if (path !== undefined) Object.assign(error, { message: `${error.message} '${path}'`, path });
  if (dest !== undefined) Object.assign(error, { message: `${error.message} -> '${dest}'`, dest });
  return error;
}

const BY_PATH: Record<string, string> = {
  read: 'open',
  truncate: 'open',
  readdir: 'scandir',
  utimes: 'utime',
};
const BY_HANDLE: Record<string, string> = {
  stat: 'fstat',
  truncate: 'ftruncate',
  chmod: 'fchmod',
  utimes: 'futime',
};

/** The error that a program sees when its call fails. One on an open file names no path. */
export function errorOf(call: DiskCall, { error, syscall }: Failure): Error {
  if (syscall) return systemError(error, syscall);
  if (call.handle !== undefined && call.op !== 'open')
    return systemError(error, BY_HANDLE[call.op] ?? call.op);
  if (call.op === 'symlink') return systemError(error, call.op, call.target, call.path);
  if (call.op === 'stat' && !call.follow) return systemError(error, 'lstat', call.path);
  return systemError(error, BY_PATH[call.op] ?? call.op, call.path, call.to);
}

export function codeOf(thrown: unknown): string | undefined {
  return (thrown as { code?: string } | undefined)?.code;
}
