// Who waits for a lock at some point of a run, and for whom.

import type { Moment, Trace, Waiting } from '../trace/trace.ts';
import type { Cursor } from './route.ts';

export function hasPassed({ steps, moves }: Moment, cursor: Cursor): boolean {
  return steps <= cursor.step + Number(cursor.atMove) && moves <= cursor.moves;
}

/** The call in which the process waits. Without a cursor, the one that it was left in. */
export function waitOf(
  { waits = [] }: Trace,
  process: number,
  cursor?: Cursor,
): Waiting | undefined {
  return waits.findLast(
    ({ process: waiter, from, until }) =>
      waiter === process &&
      (cursor ? hasPassed(from, cursor) && !(until && hasPassed(until, cursor)) : !until),
  );
}
