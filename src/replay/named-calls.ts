// The calls that an author has given captions. Step stops before each, inside the line that makes it.

import { wordOf } from '../trace/plan.ts';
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

/** The index of the move that a plan would name so, or else -1. */
export function moveNamed({ moves }: Trace, call: string): number {
  return moves.findIndex(({ process, op, nth }) => wordOf({ process, op, nth }) === call);
}

/**
 * In order of time. After a fault of the reader's, a call with the same number can have another
 * purpose, so in such a run the names hold only up to the first fault.
 */
export function namedCalls(trace: Trace, captions: CallCaption[], replanned: boolean): NamedCall[] {
  const firstFault = replanned ? trace.moves.findIndex(({ fault }) => fault) : -1;
  return captions
    .filter(({ call }, index) => captions.findIndex((other) => other.call === call) === index)
    .map((caption) => ({ ...caption, move: moveNamed(trace, caption.call) }))
    .filter(({ move }) => move >= 0 && (firstFault < 0 || move <= firstFault))
    .sort((a, b) => a.move - b.move);
}
