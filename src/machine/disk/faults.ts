// What a fault in a call leaves behind on the disk.

import type { Fault } from '../../trace/faults.ts';
import type { CallOf, DiskCall, Success } from './calls.ts';
import { fail } from './errors.ts';
import { closeFile, openFileOf, setOpenFile, startOfWrite, write } from './handles.ts';
import { inodeAt, openFileKey, type Caller } from './state.ts';
import { dropUnsynced } from './sync.ts';

/** Linux copies a write page by page, and looks for a fatal signal before each. */
const PAGE = 4096;

export function pagesOf(caller: Caller, call: CallOf<'write'>): number {
  const opened = caller.state.openFiles.get(openFileKey(caller.process, call.handle));
  if (!opened) return 0;
  return Math.ceil(((startOfWrite(caller, opened, call) % PAGE) + call.data.length) / PAGE);
}

function writeFirst(caller: Caller, call: CallOf<'write'>, length: number): Success {
  return write(caller, { ...call, data: call.data.subarray(0, length), close: false });
}

/** A write that has no room for one byte fails. */
function fillUp(caller: Caller, call: CallOf<'write'>): Success {
  if (call.data.length === 0) return write(caller, call);
  const reply = writeFirst(caller, call, call.data.length >> 1);
  setOpenFile(caller, { ...openFileOf(caller, call.handle), full: true });
  return reply.bytes ? { ...reply, filledUp: true } : fail('ENOSPC');
}

/** As in Linux, a close still closes, and a file's sync drops its data and tells all who have it open. */
function failWith(caller: Caller, call: DiskCall, code: string): never {
  const { state, process } = caller;
  const opened = state.openFiles.get(openFileKey(process, call.handle ?? NaN));
  const inode = opened && inodeAt(state, opened.ino);
  if (opened && call.op === 'close') closeFile(caller, opened);
  if (inode?.kind === 'file' && call.op === 'fsync') {
    dropUnsynced(state, inode);
    for (const other of [...state.openFiles.values()].filter(({ ino }) => ino === inode.ino)) {
      setOpenFile(caller, { ...other, syncError: other === opened ? undefined : code });
    }
  }
  fail(code);
}

export function breakCall(caller: Caller, call: DiskCall, fault: Fault): Success {
  if (fault.kind === 'error') failWith(caller, call, fault.code);
  if (call.op === 'write') {
    if (fault.kind === 'short') return fillUp(caller, call);
    if (fault.kind === 'partial')
      return writeFirst(caller, call, Math.max(1, call.data.length >> 1));
    if (fault.kind === 'torn') {
      const start = startOfWrite(caller, openFileOf(caller, call.handle), call);
      return writeFirst(caller, call, fault.pages * PAGE - (start % PAGE));
    }
  }
  throw new Error(`The disk takes no fault ${fault.kind} on ${call.op}.`);
}
