// The errors that Node makes of failed disk calls.

import type { DiskCall, Failure } from '../../machine/disk/calls.ts';
import { ERRORS } from '../../trace/system-errors.ts';
import { abortError, coded } from '../builtins/internal/errors.ts';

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

export function systemError(code: string, syscall: string, path?: string, dest?: string): Error {
  const [errno, words] = ERRORS[code] ?? [4094, 'unknown error'];
  const from = path === undefined ? '' : ` '${path}'`;
  const to = dest === undefined ? '' : ` -> '${dest}'`;
  const error = new Error(`${code}: ${words}, ${syscall}${from}${to}`);
  return Object.assign(error, { errno: -errno, code, syscall }, from && { path }, to && { dest });
}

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
  return coded(new Error(message), code, fields);
}

/** One that Node words as if the system had raised it. */
export function ownSystemError(code: string, message: string, fields: object): Error {
  const error = nodeError(code, message, fields);
  return Object.defineProperty(error, 'name', { value: 'SystemError', writable: true });
}

export function checkNotAborted(signal: unknown): void {
  if ((signal as AbortSignal | undefined)?.aborted) throw abortError(signal as AbortSignal);
}
