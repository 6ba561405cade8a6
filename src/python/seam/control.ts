// The system call `fcntl`: a descriptor's flags, and locks on ranges of a file.

import { amended } from '../../machine/amended.ts';
import type { LockHolder } from '../../machine/disk/calls.ts';
import { OPEN_FLAGS } from '../../machine/disk/flags.ts';
import { duplicate, originOf } from './descriptors.ts';
import { fail, type Calls, type System } from './system.ts';
import { act, descriptorOf } from './volumes.ts';

const { O_CREAT, O_EXCL, O_TRUNC, O_NONBLOCK } = OPEN_FLAGS;
const [F_DUPFD, F_GETFD, F_SETFD, F_GETFL, F_SETFL] = [0, 1, 2, 3, 4];
const [F_GETLK, F_SETLK, F_SETLKW, F_DUPFD_CLOEXEC] = [12, 13, 14, 1030];
const O_LARGEFILE = 0o100000;
/** `struct flock`, and the values of its type. */
const FLOCK = { type: 0, whence: 2, start: 8, length: 16, pid: 24 };
const TYPES = ['shared', 'exclusive', 'none'] as const;

function lock(system: System, fd: number, command: number, at: number): void {
  const { memory } = system;
  const type = TYPES[memory.view.getInt16(at + FLOCK.type, true)] ?? fail('EINVAL');
  const whence = memory.view.getInt16(at + FLOCK.whence, true);
  const reach = memory.long(at + FLOCK.length);
  const start = originOf(system, fd, whence) + memory.long(at + FLOCK.start) + Math.min(reach, 0);
  if (start < 0) fail('EINVAL');
  const action = { op: 'fcntl', type, start, length: Math.abs(reach) } as const;
  system.hasLockedRanges = true;
  if (command !== F_GETLK)
    return void act(system, fd, amended(action, { wait: command === F_SETLKW }));

  const holder = act(system, fd, { ...action, wait: false, test: true }).result as
    LockHolder | undefined;
  memory.view.setInt16(at + FLOCK.type, TYPES.indexOf(holder?.type ?? 'none'), true);
  if (!holder) return;
  memory.view.setInt16(at + FLOCK.whence, 0, true);
  memory.setLong(at + FLOCK.start, holder.start);
  memory.setLong(at + FLOCK.length, holder.length);
  memory.setInt(at + FLOCK.pid, holder.pid);
}

function control(system: System, fd: number, command: number, more: number): number | void {
  const descriptor = descriptorOf(system, fd);
  const { file } = descriptor;
  const value = system.memory.int(more);
  switch (command) {
    case F_DUPFD:
    case F_DUPFD_CLOEXEC:
      return value < 0 ? fail('EINVAL') : duplicate(system, fd, command !== F_DUPFD, value);
    case F_GETFD:
      return Number(descriptor.closesOnExec);
    case F_SETFD:
      return void (descriptor.closesOnExec = (value & 1) === 1);
    case F_GETFL:
      return (file.flags & ~(O_CREAT | O_EXCL | O_TRUNC)) | O_LARGEFILE;
    case F_SETFL:
      if ((value ^ file.flags) & OPEN_FLAGS.O_APPEND) system.refuse('Changing O_APPEND');
      return void (file.flags = (file.flags & ~O_NONBLOCK) | (value & O_NONBLOCK));
    case F_GETLK:
    case F_SETLK:
    case F_SETLKW:
      return lock(system, fd, command, value);
    default:
      system.refuse(`fcntl.fcntl with the command ${command}`);
  }
}

export const CONTROL_CALLS: Calls = {
  __syscall_fcntl64: control,
  /** Pyodide asks first whether it is a socket. */
  _try_fcntl64: () => 0,
};
