// A move can be the mere reply to a call. A fault that falls there comes after the call, not before.

import type { MadeMove } from '../trace/plan.ts';

/** For a call that was split in two, the earlier move in which it took effect. */
export function earlierEffect<T extends MadeMove>(moves: T[], at: number): T | undefined {
  const { process, op, nth, issued } = moves[at];
  return moves
    .slice(issued?.moves, at)
    .find((it) => it.part === 'effect' && it.process === process && it.op === op && it.nth === nth);
}

export function hadEffect(moves: MadeMove[], at: number): boolean {
  return earlierEffect(moves, at) !== undefined;
}
