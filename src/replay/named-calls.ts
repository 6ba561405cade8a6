// The calls that an author has given captions. Step stops before each, inside the line that makes it.

import { parsePlan, wordOf, type PlannedMove } from '../trace/plan.ts';
import type { Trace } from '../trace/trace.ts';
import type { Words } from '../trace/words.ts';

export interface CallCaption {
  /** As a plan names it: `0.fsync2`. */
  call: string;
  text: Words;
  /** For the timeline, in place of the call's own name. */
  label?: Words;
}

export interface NamedCall extends CallCaption {
  /** An index into the trace's moves. */
  move: number;
}

const nameOf = ({ process, op, nth }: PlannedMove): string => wordOf({ process, op, nth });

/** The index of the move that a plan would name so, or else -1. */
export function moveNamed({ moves }: Trace, call: string): number {
  return moves.findIndex((move) => nameOf(move) === call);
}

/**
 * In order of time. `formerPlan` is the author's, if the reader has changed it. After a fault of
 * either plan, a call with the same number can have another purpose, so the names end there.
 */
export function namedCalls(
  trace: Trace,
  captions: CallCaption[],
  formerPlan?: string,
): NamedCall[] {
  if (captions.length === 0) return [];
  const planned = parsePlan(formerPlan ?? '')
    .filter(({ fault }) => fault)
    .map(nameOf);
  const parting = trace.moves.findIndex(
    (move) => formerPlan !== undefined && (move.fault || planned.includes(nameOf(move))),
  );
  return captions
    .filter(({ call }, index) => captions.findIndex((other) => other.call === call) === index)
    .map((caption) => ({ ...caption, move: moveNamed(trace, caption.call) }))
    .filter(({ move }) => move >= 0 && (parting < 0 || move <= parting))
    .sort((a, b) => a.move - b.move);
}
