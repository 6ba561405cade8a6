// The disk as a device.

import { FAULTS, type Fault } from '../../trace/faults.ts';
import type { Footprint } from '../../trace/footprint.ts';
import { spread } from '../disk/power/subsets.ts';
import type { CallOf, DiskCall, Reply, Success } from '../disk/calls.ts';
import { OPEN_FLAGS } from '../disk/flags.ts';
import { DISK_OPS, onlyReads, type Disk } from '../disk/disk.ts';
import type { Call, Caller, Device, DiskDevice } from './device.ts';

/** Of a write that crosses more page boundaries, only this many are tried for a kill. */
const MOST_TEARS = 8;

/** Something that is done to a disk, and could be done again to another in the same state. */
export type DiskChange<Result = unknown> = (disk: Disk) => Result;

export function diskFaults(caller: Caller, call: DiskCall): ReturnType<Device['faultsOf']> {
  const faults: Fault[] = [...FAULTS.error.usual];
  if (call.op !== 'write') return { faults };
  faults.push(...FAULTS.short.usual, ...(call.data.length > 1 ? FAULTS.partial.usual : []));
  const boundaries = caller.disk.current().pagesOf(caller.process, call) - 1;
  for (const index of spread(boundaries, MOST_TEARS))
    faults.push({ kind: 'torn', pages: index + 1 });
  return { faults, sampled: boundaries > MOST_TEARS ? ['kill'] : [] };
}

/** Where a read ends at the latest, if the call is one that says so. */
export function endOfRead(call?: Call): number {
  const { position = Infinity, length = Infinity } =
    call?.op === 'read' ? (call as CallOf<'read'>) : {};
  return position + length;
}

function onlyLooks(call: DiskCall, { result, bytes }: Success): boolean {
  if (call.op === 'open') return !call.contents && !(call.flags & OPEN_FLAGS.O_EXCL);
  if (call.op === 'read')
    return call.handle === undefined || call.position !== undefined || bytes === 0;
  return call.op === 'mkdir' ? result === false : call.op === 'close' || onlyReads(call);
}

export function leavesNoMark(made: { call: DiskCall; reply: Reply }[]): boolean {
  const countOf = (op: string): number => made.filter(({ call }) => call.op === op).length;
  return (
    countOf('open') === countOf('close') &&
    made.every(({ call, reply }) => onlyLooks(call, reply as Success))
  );
}

/** `onChange` hears of each change. Only the end of a process makes one outside a move. */
export function diskDevice(
  disk: Disk,
  onChange?: (change: DiskChange, isInMove: boolean) => void,
): DiskDevice {
  function change<Result>(apply: DiskChange<Result>, isInMove = true): Result {
    const result = apply(disk);
    onChange?.(apply, isInMove);
    return result;
  }
  return {
    ops: DISK_OPS,
    state: undefined,
    perform({ process, timeOf }: Caller, call: DiskCall, fault) {
      let time: number | undefined;
      const once = (footprint: Footprint): number => (time ??= timeOf(footprint));
      return change((any) => any.perform(process, call, fault, once));
    },
    faultsOf: diskFaults,
    leavesNoMark,
    release: (process) => void change((any) => any.release(process), false),
    cutPower(survivors) {
      const choices = disk.choicesAt(survivors);
      change((any) => any.cutPower(survivors));
      return choices;
    },
    current: () => disk,
    fork: () => diskDevice(disk.clone()),
  };
}
