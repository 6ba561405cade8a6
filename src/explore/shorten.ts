// Turns the moves that led to an outcome into a short plan for it.

import type { Made, World } from '../machine/world.ts';
import { isPlain, parsePlan, planOf, seedOf, type PlannedMove } from '../trace/plan.ts';
import type { Trail } from './branch.ts';

/** Trying each word of a plan that is longer would take too long. */
const MOST_WORDS = 60;

/** Adds a move that is being made. On the way to a call that is new, its process needs no words. */
export function extended(
  trail: Trail | undefined,
  world: World,
  made: Made,
  isDefault: boolean,
): Trail {
  const {
    wait: { process, op, nth, issued },
    overtook,
    fault,
    part,
  } = made;
  let before = trail;
  while (issued.moves === world.moves && before?.process === process && isPlain(before)) {
    isDefault &&= before.isDefault;
    before = before.before;
  }
  return { process, op, nth, fault, part, overtook, isDefault, before };
}

/** The moves after the last that departs from the default order need no words. */
export function planAlong(trail: Trail | undefined, seed: number): string {
  const kept: Trail[] = [];
  for (let at = trail; at; at = at.before) if (kept.length > 0 || !at.isDefault) kept.push(at);
  return planOf(kept.reverse(), seed);
}

/** Drops every word that `works` can do without, and says `0.end` wherever that will do. */
export async function shorten(
  plan: string,
  works: (plan: PlannedMove[]) => Promise<boolean>,
): Promise<string> {
  let words = parsePlan(plan);
  const faults = words.filter(({ fault }) => fault);
  if (faults.length === words.length) return plan;
  if (await works(faults)) return planOf(faults, seedOf(plan));
  if (words.length > MOST_WORDS) return plan;
  for (let index = words.length - 1; index >= 0; index--) {
    if (words[index].fault) continue;
    const fewer = words.toSpliced(index, 1);
    const toEnd = words.with(index, { process: words[index].process, op: 'end', nth: 1 });
    if (await works(fewer)) words = fewer;
    else if (await works(toEnd)) words = toEnd;
  }
  return planOf(words, seedOf(plan));
}
