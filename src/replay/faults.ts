// Which faults can fall on a move, and the plan that makes one fall.

import { FAULT_ROWS, FAULTS, type Fault } from '../trace/faults.ts';
import { isCall, planOf } from '../trace/plan.ts';
import type { Move, Trace } from '../trace/trace.ts';
import { hadEffect } from './had-effect.ts';
import { lastFaultPoint, planWith } from './schedule.ts';

/**
 * A fault as a plan writes it, such as `EIO` or `kill`, or one of two more: `killAfter` lets the
 * call take effect first, and `mend` takes the move's fault away.
 */
export type Breakage = string;

/** In the order of the menu. `at` is an index into the moves, or their count for "after the end". */
export function breakagesAt({ moves, processes }: Trace, at: number): Breakage[] {
  const move: Move | undefined = moves[at];
  const mend = move?.fault ? ['mend'] : [];
  if (!move || move.process < 0) return ['power', ...mend];
  const canFail = isCall(move.op) && !hadEffect(moves, at);
  const fits = { move: true, call: canFail, write: canFail && move.op === 'write' };
  const hasOthers = processes.filter(({ role }) => role !== 'recover').length > 1;
  const offered = FAULT_ROWS.flatMap((row) => {
    if (!fits[row.fallsOn] || (row.sequel === 'pauses' && !hasOthers)) return [];
    // A call that starts a child has no reply until the child has ended.
    const after = row === FAULTS.kill && canFail && move.op !== 'spawn' ? ['killAfter'] : [];
    return [...row.usual.map(row.write), ...after];
  });
  return [...offered, ...mend];
}

/** Nothing for `mend`. */
export function faultOf(breakage: Breakage): Fault | undefined {
  return FAULT_ROWS.map((row) => row.read(breakage)).find(Boolean);
}

/** The plan that repeats the first `made` moves and then breaks the one at `at`, and its length. */
export function breakMove(
  trace: Trace,
  made: number,
  at: number,
  breakage: Breakage,
): { plan: string; moves: number } {
  const kept = Math.min(made, at);
  if (breakage !== 'killAfter') {
    const moves = breakage === 'mend' ? kept : kept + 1;
    return { plan: planWith(trace, kept, at, faultOf(breakage)), moves };
  }
  const { process, op, nth } = trace.moves[at];
  const plan = planOf(
    [
      ...trace.moves.slice(0, kept),
      { ...trace.moves[at], fault: undefined, part: 'effect' },
      { process, op, nth, fault: { kind: 'kill' } },
    ],
    trace.seed,
  );
  return { plan, moves: kept + 2 };
}

/** Where a fault can fall. With `made`, only on the calls that have been asked for by then. */
export function faultPoints(trace: Trace, made?: number): number[] {
  const all = Array.from({ length: lastFaultPoint(trace) + 1 }, (_, index) => index);
  if (made === undefined) return all;
  return all.filter((at) => at <= made || trace.moves[at]?.issued.moves <= made);
}
