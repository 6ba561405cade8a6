// Turns the moves that led to an outcome into a short plan for it.

import { parsePlan, planOf, type MadeMove, type PlannedMove } from '../trace/plan.ts';
import type { Trail } from './frontier.ts';

/** Trying each word of a plan that is longer would take too long. */
const MOST_WORDS = 60;

/** A recovery goes in the default order, so its moves after the last fault need no words. */
export function planAlong(trail?: Trail): string {
  const moves: MadeMove[] = [];
  for (let at = trail; at; at = at.before) {
    if (moves.length > 0 || !at.isLate || at.move.fault) moves.push(at.move);
  }
  return planOf(moves.reverse());
}

/** Drops every word that `works` can do without, and says `0.end` wherever that will do. */
export async function shorten(
  plan: string,
  works: (plan: PlannedMove[]) => Promise<boolean>,
): Promise<string> {
  let words = parsePlan(plan);
  const faults = words.filter(({ fault }) => fault);
  if (faults.length === words.length) return plan;
  if (await works(faults)) return planOf(faults);
  if (words.length > MOST_WORDS) return plan;
  for (let index = words.length - 1; index >= 0; index--) {
    if (words[index].fault) continue;
    const fewer = words.toSpliced(index, 1);
    const toEnd = words.with(index, { process: words[index].process, op: 'end', nth: 1 });
    if (await works(fewer)) words = fewer;
    else if (await works(toEnd)) words = toEnd;
  }
  return planOf(words);
}
