// Which faults can fall on a move, and the plan that makes one fall.

import type { Fault } from '../trace/faults.ts';
import { isCall, planOf } from '../trace/plan.ts';
import type { Move, Trace } from '../trace/trace.ts';
import { hadEffect } from './had-effect.ts';
import { lastFaultPoint, planWith } from './schedule.ts';

export const OFFERED_ERRORS = ['ENOSPC', 'EIO', 'EACCES'] as const;

/** `killAfter` lets the call take effect first. `mend` takes the move's fault away. */
export type Breakage =
  (typeof OFFERED_ERRORS)[number] | 'short' | 'kill' | 'killAfter' | 'power' | 'pause' | 'mend';

/** In the order of the menu. `at` is an index into the moves, or their count for "after the end". */
export function breakagesAt({ moves, processes }: Trace, at: number): Breakage[] {
  const move: Move | undefined = moves[at];
  const mend: Breakage[] = move?.fault ? ['mend'] : [];
  if (!move || move.process < 0) return ['power', ...mend];
  const canFail = isCall(move.op) && !hadEffect(moves, at);
  const hasOthers = processes.filter(({ role }) => role !== 'recover').length > 1;
  const offered: [Breakage, boolean][] = [
    ...OFFERED_ERRORS.map((code): [Breakage, boolean] => [code, canFail]),
    ['short', canFail && move.op === 'write'],
    ['kill', true],
    ['killAfter', canFail && move.op !== 'spawn'],
    ['power', true],
    ['pause', hasOthers],
  ];
  return [...offered.flatMap(([breakage, fits]) => (fits ? breakage : [])), ...mend];
}

function faultOf(breakage: Exclude<Breakage, 'killAfter'>): Fault | undefined {
  if (breakage === 'mend') return undefined;
  if (breakage === 'power') return { kind: 'power', survivors: {} };
  if (breakage === 'short' || breakage === 'kill' || breakage === 'pause')
    return { kind: breakage };
  return { kind: 'error', code: breakage };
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
