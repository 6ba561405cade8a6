// Writing or reading a whole file takes several calls. The machine makes them one after another,
// with no turn of the program in between, on a handle that the program never sees.

import { joined, type Footprint } from '../trace/footprint.ts';
import { amended } from './amended.ts';
import type { Effect } from './devices/device.ts';
import { DONE, type CallOf, type DiskCall, type Reply, type Status } from './disk/calls.ts';
import { OPEN_FLAGS } from './disk/flags.ts';
import type { MachineCall } from './protocol.ts';
import type { Wait, Writing } from './wait.ts';

/** Node writes a large file in pieces of this many bytes. */
const PIECE = 512 * 1024;

type Next = { call: DiskCall; writing?: Writing } | { reply: Reply };

function hiddenHandle(id: number): number {
  return -2 - id;
}

/** The first call to make for the request with this id. */
export function firstCallOf(
  call: MachineCall,
  id: number,
): { call: MachineCall; writing?: Writing } {
  if (call.op !== 'open' || !call.contents) return { call };
  const { contents, flush = false, ...open } = call;
  return { call: amended(open, { handle: hiddenHandle(id) }), writing: { rest: contents, flush } };
}

/** The call that follows this reply or, after the last, what the program hears. */
export function nextOf({ call, writing }: Wait, reply: Reply): Next {
  if (!writing) return { reply };
  const { op, path, handle } = call as DiskCall & { handle: number };
  if (op === 'open' && 'error' in reply) return { reply };
  const failure = writing.failure ?? ('error' in reply ? { syscall: op, ...reply } : undefined);
  if (op === 'close') return { reply: failure ?? DONE };
  if (failure || op === 'fsync') {
    return { call: { op: 'close', path, handle }, writing: amended(writing, { failure }) };
  }

  const { flush } = writing;
  const rest = writing.rest.subarray(op === 'write' && 'bytes' in reply ? reply.bytes : 0);
  if (op === 'write' && rest.length === 0) {
    return flush ? { call: { op: 'fsync', path, handle }, writing } : { reply: DONE };
  }
  // Nothing can tell when a close falls, so it rides on the last write and spares the search a move.
  const close = !flush && rest.length <= PIECE;
  const data = rest.subarray(0, PIECE);
  return { call: { op: 'write', path, handle, data, close }, writing: { rest, flush } };
}

export function isWholeRead({ call, reply }: Wait): boolean {
  return call?.op === 'read' && (call as DiskCall).handle === undefined && !reply;
}

type Perform = (call: DiskCall) => Effect;

/** Opens the file and takes its size. Gives the wait for what is left: the read, or a failure. */
export function startRead(wait: Wait, perform: Perform): { rest: Wait; footprint: Footprint } {
  const file = { path: wait.call!.path, handle: hiddenHandle(wait.id) };
  const { reply, footprint } = perform({
    op: 'open',
    ...file,
    flags: OPEN_FLAGS.O_RDONLY,
    mode: 0,
  });
  if ('error' in reply) return { rest: amended(wait, { reply }), footprint };
  const status = perform({ op: 'stat', ...file, follow: true });
  const { size } = (status.reply as { result: Status }).result;
  // A file that seems empty is read to its end.
  const call: CallOf<'read'> = { op: 'read', ...file, length: size || undefined };
  return { rest: amended(wait, { call }), footprint: joined(footprint, status.footprint) };
}

/** Closes the file if this read was started by `startRead`. */
export function endRead({ id, call }: Wait, perform: Perform): void {
  const { op, path, handle } = call as DiskCall;
  if (op === 'read' && handle === hiddenHandle(id)) perform({ op: 'close', path, handle });
}
