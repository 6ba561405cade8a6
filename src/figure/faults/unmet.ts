// Why a move of a run's plan never came.

import { parsePlan } from '../../trace/plan.ts';
import type { Trace } from '../../trace/trace.ts';
import type { FigureWords } from '../words/words.ts';

/** The rest were planned to follow these, and mostly share their cause. */
const MOST = 2;

function reasonFor(word: string, { moves, processes }: Trace, words: FigureWords['unmet']): string {
  const [{ process, op, nth, fault }] = parsePlan(word);
  const own = moves.filter((move) => move.process === process && move.op === op);
  const made = own.findLast((move) => move.nth === nth);
  if (fault?.kind === 'power' && made?.fault?.kind === 'power') return words.notAtRisk;
  if (process < 0) return words.stopped;
  if (process >= processes.length) return words.noProcess(process);
  const name = `\`${processes[process].name}\``;
  if (made) return words.elsewhere(name);
  return words.tooFew(name, op, new Set(own.map((move) => move.nth)).size);
}

export function describeUnmet(trace: Trace, { unmet: words }: FigureWords): string[] {
  return (trace.unmet ?? [])
    .slice(0, MOST)
    .map((word) => words.never(word, reasonFor(word, trace, words)));
}
