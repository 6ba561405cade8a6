// Every outcome that a search comes to, and not only one for each result.

import { expect } from 'vitest';
import { explore } from '../../src/explore/explore.ts';
import { plainSearch } from '../../src/explore/plain-search.ts';
import type { Runtime } from '../../src/machine/runtime.ts';
import type { Outcome, Search, SearchOptions } from '../../src/trace/outcome.ts';
import type { RunSpec } from '../../src/trace/spec.ts';
import { listed, outcomeOfPlan, shownBy } from '../machine/programs.ts';

/** The search must finish, and each plan must lead to its outcome. */
export async function finishedSearch(
  program: Runtime,
  spec: RunSpec,
  options: SearchOptions = {},
  controls = {},
): Promise<Search> {
  const search = await explore(program, spec, { seconds: 100, ...options }, controls);
  expect(search.complete).toBe(true);
  for (const found of search.outcomes) {
    expect(await outcomeOfPlan(program, spec, found.plan), found.plan).toEqual(shownBy(found));
  }
  return search;
}

/** Its rule looks at the whole disk, and complains with what it saw, so that no two disks are one result. */
export async function everyOutcome(
  program: Runtime,
  spec: RunSpec,
  options: SearchOptions = {},
): Promise<Outcome[]> {
  const seen: Outcome[] = [];
  const judge = (outcome: Outcome) => (seen.push(outcome), { complaint: JSON.stringify(outcome) });
  const { outcomes } = await finishedSearch(program, spec, { seeds: 0, ...options }, { judge });
  expect(outcomes).toHaveLength(seen.length);
  return seen;
}

/** Gives the outcomes, which the plain search must agree with. */
export async function agreedOutcomes(
  program: Runtime,
  spec: RunSpec,
  options: SearchOptions = {},
): Promise<Outcome[]> {
  const outcomes = await everyOutcome(program, spec, options);
  expect(listed(outcomes)).toEqual(listed((await plainSearch(program, spec, options)).outcomes));
  return outcomes;
}
