// File locks with Linux's rules. A `flock` belongs to an open file and goes when that is closed. An
// `fcntl` lock belongs to a process, and goes when the process closes any handle of that file.

import { FAULTS } from '../../trace/faults.ts';
import type { Footprint } from '../../trace/footprint.ts';
import type { Lock } from '../../trace/trace.ts';
import { amended } from '../amended.ts';
import { DONE, type LockHolder } from '../disk/calls.ts';
import { OPEN_FLAGS } from '../disk/flags.ts';
import { fromWorkingFolder } from '../disk/paths.ts';
import type { Caller, Device, Effect } from './device.ts';
import { inOrder, overlaps, withRange, type Held } from './lock-ranges.ts';
import type { Mapped } from './shared-memory.ts';

interface Request {
  path: string;
  handle: number;
  type: Lock['type'] | 'none';
  /** Otherwise a lock that cannot be had at once is refused with `EAGAIN`. */
  wait: boolean;
  mapped?: Mapped[];
}

export type LockCall = Request &
  (
    | { op: 'flock' }
    /** With `test` it only asks who is in the way. A `length` of 0 reaches to the file's end. */
    | { op: 'fcntl'; start: number; length: number; test?: boolean }
  );

function resourcesOf(locks: Pick<Lock, 'ino'>[]): string[] {
  return [...new Set(locks.map(({ ino }) => `locks ${ino}`))];
}

/** The lock that a call speaks of. Nothing if its handle is not open for that. */
function lockOf({ disk, pid }: Caller, process: number, call: LockCall): Held | undefined {
  const { op, handle } = call;
  const file = disk.current().openFile(process, handle);
  if (!file) return undefined;
  const type = call.type === 'exclusive' ? 'exclusive' : 'shared';
  const lock = {
    process,
    pid,
    op,
    type,
    path: fromWorkingFolder(call.path),
    ino: file.ino,
  } as const;
  if (op === 'flock') return amended(lock, { handle, start: 0, length: 0 });
  const { O_RDONLY, O_WRONLY, O_RDWR } = OPEN_FLAGS;
  const barred = type === 'exclusive' ? O_RDONLY : O_WRONLY;
  const isBarred =
    call.type !== 'none' && !call.test && (file.flags & (O_WRONLY | O_RDWR)) === barred;
  return isBarred ? undefined : amended(lock, { start: call.start, length: call.length });
}

function hasSameOwner(a: Held, b: Held): boolean {
  return a.op === b.op && a.ino === b.ino && a.process === b.process && a.handle === b.handle;
}

function inTheWay(held: readonly Held[], wanted: Held): Held[] {
  return held.filter(
    (other) =>
      other.op === wanted.op &&
      other.ino === wanted.ino &&
      !hasSameOwner(other, wanted) &&
      (other.type === 'exclusive' || wanted.type === 'exclusive') &&
      overlaps(other, wanted),
  );
}

/** Linux looks for a circle of waiting processes only among `fcntl` locks. */
function wouldDeadlock(held: readonly Held[], caller: Caller, wanted: Held): boolean {
  const awaited = new Set(inTheWay(held, wanted).map(({ process }) => process));
  // The set grows while it is walked.
  for (const holder of awaited) {
    for (const { process, call } of caller.contenders() as { process: number; call: LockCall }[]) {
      const waits = process === holder && call.op === 'fcntl' && call.wait && call.type !== 'none';
      const lock = waits && lockOf(caller, process, call);
      if (lock) for (const other of inTheWay(held, lock)) awaited.add(other.process);
    }
  }
  return wanted.op === 'fcntl' && awaited.has(wanted.process);
}

interface Locks extends Device<LockCall> {
  state: readonly Held[];
}

/** Removes the locks that match, and gives what that changed. */
function drop(device: Locks, matches: (lock: Held) => boolean): Footprint | undefined {
  const gone = device.state.filter(matches);
  if (gone.length === 0) return undefined;
  device.state = device.state.filter((lock) => !matches(lock));
  return { writes: resourcesOf(gone) };
}

function setLock(device: Locks, caller: Caller, call: LockCall, wanted: Held): Effect {
  const resources = resourcesOf([wanted]);
  const [rival] = call.type === 'none' ? [] : inTheWay(device.state, wanted);
  if (call.op === 'fcntl' && call.test) {
    const { pid, type, start, length } = rival ?? wanted;
    const result: LockHolder | undefined = rival && { pid, type, start, length };
    return { reply: { result, changed: [] }, footprint: { reads: resources } };
  }
  if (!rival) {
    const own = device.state.filter((lock) => hasSameOwner(lock, wanted));
    const others = device.state.filter((lock) => !own.includes(lock));
    device.state = inOrder([...others, ...withRange(own, wanted, call.type !== 'none')]);
    return { reply: DONE, footprint: { writes: resources } };
  }
  // To change its type, a `flock` first lets go, even if it then has to wait or is refused.
  const letGo = call.op === 'flock' && drop(device, (lock) => hasSameOwner(lock, wanted));
  const footprint = letGo || { reads: resources };
  if (letGo && call.wait) return { reply: DONE, footprint, next: call };
  return { reply: { error: call.wait ? 'EDEADLK' : 'EAGAIN' }, footprint };
}

export function createLocks(): Device<LockCall> {
  const device: Locks = {
    ops: ['flock', 'fcntl'],
    state: [],
    obstacle(caller, call) {
      const waits = call.wait && call.type !== 'none' && !(call.op === 'fcntl' && call.test);
      const wanted = waits && lockOf(caller, caller.process, call);
      const rivals = wanted ? inTheWay(this.state, wanted) : [];
      if (!wanted || rivals.length === 0) return undefined;
      const letsGo = call.op === 'flock' && this.state.some((lock) => hasSameOwner(lock, wanted));
      if (letsGo || wouldDeadlock(this.state, caller, wanted)) return undefined;
      const holders = [...new Set(rivals.map(({ process }) => process))];
      return { holders, footprint: { reads: resourcesOf([wanted]) }, lock: wanted };
    },
    perform(caller, call, fault) {
      if (fault?.kind === 'error') return { reply: { error: fault.code }, footprint: {} };
      const wanted = lockOf(caller, caller.process, call);
      return wanted
        ? setLock(this, caller, call, wanted)
        : { reply: { error: 'EBADF' }, footprint: {} };
    },
    faultsOf: () => ({ faults: FAULTS.error.usual }),
    // To take and drop the same locks again leaves the same locks.
    leavesNoMark: () => true,
    hear(process, { closed }) {
      if (!closed) return undefined;
      const { ino, handle } = closed;
      return drop(
        this,
        (lock) =>
          lock.process === process &&
          lock.ino === ino &&
          (lock.op === 'fcntl' || lock.handle === handle),
      );
    },
    release(process) {
      return drop(this, (lock) => lock.process === process);
    },
    locks() {
      return this.state;
    },
  };
  return device;
}
