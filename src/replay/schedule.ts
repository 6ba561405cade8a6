// Changing a run's plan from some move on: another process goes first, or a fault falls.

import type { Fault } from '../trace/faults.ts';
import { planOf } from '../trace/plan.ts';
import type { Trace } from '../trace/trace.ts';
import { cursorBeforeMove, type Cursor, type Route } from './route.ts';

const AFTER_END = { process: -1, op: 'end', nth: 1 };

/** Once that many moves are made, with the process that made the last of them in view. */
export function cursorAfterAdvance(route: Route, made: number): Cursor {
  const cursor = cursorBeforeMove(route, made);
  const mover = route.trace.moves[made - 1]?.process ?? -1;
  return mover < 0 ? cursor : { ...cursor, process: mover };
}

/** The last place for a fault: the index of a power cut after the end, made or not. */
export function lastFaultPoint({ moves }: Trace): number {
  return moves.length - Number(moves.at(-1)?.process === AFTER_END.process);
}

/** The first `made` moves as they were, and then the move at `next`, with or without a fault. */
export function planWith(trace: Trace, made: number, next: number, fault?: Fault): string {
  const kept = trace.moves.slice(0, Math.min(made, next));
  if (next < lastFaultPoint(trace))
    return planOf([...kept, { ...trace.moves[next], fault }], trace.seed);
  return planOf(fault ? [...kept, { ...AFTER_END, fault }] : kept, trace.seed);
}
