// The errors that Node makes of failed disk calls.

import type { DiskCall, Failure } from '../../machine/disk/calls.ts';
import { systemError } from '../../machine/disk/errors.ts';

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
  chown: 'fchown',
  utimes: 'futime',
};

export { systemError };

/** The error that a program sees when its call fails. One on an open file names no path. */
export function errorOf(call: DiskCall, { error, syscall }: Failure): Error {
  if (syscall) return systemError(error, syscall, syscall === 'open' ? call.path : undefined);
  if (call.handle !== undefined) return systemError(error, BY_HANDLE[call.op] ?? call.op);
  if (call.op === 'symlink') return systemError(error, call.op, call.target, call.path);
  const onLink = 'follow' in call && call.follow === false ? 'l' : '';
  return systemError(error, onLink + (BY_PATH[call.op] ?? call.op), call.path, call.to);
}

export function codeOf(thrown: unknown): string | undefined {
  return (thrown as { code?: string } | undefined)?.code;
}

/** An error that Node raises by itself, with no system call having failed. */
export function nodeError(code: string, message: string, fields?: object): Error {
  return Object.assign(new Error(message), { code }, fields);
}

export function checkNotAborted(signal: unknown): void {
  const { aborted, reason } = Object(signal) as Partial<AbortSignal>;
  if (!aborted) return;
  throw nodeError('ABORT_ERR', 'The operation was aborted', { name: 'AbortError', cause: reason });
}
