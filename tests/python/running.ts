// Runs Python that is given as text.

import { explore } from '../../src/explore/explore.ts';
import { run } from '../../src/machine/run.ts';
import { nodeInterpreter } from '../../src/python/from-disk.ts';
import { runtimeOfSources } from '../../src/python/from-sources.ts';
import { outcomeOf } from '../../src/trace/outcome-of.ts';

export const MAIN = { file: 'main.py' };
export const runtimeOf = async (main: string, more = {}) =>
  runtimeOfSources({ 'main.py': main, ...more }, await nodeInterpreter());
export const traced = async (main: string, spec = {}) =>
  run(await runtimeOf(main), { stages: [[MAIN]], ...spec });
export const outcome = async (main: string, spec = {}) => outcomeOf(await traced(main, spec));

/** A search that must finish. */
export async function searched(main: string, spec = {}, options = {}, more = {}) {
  const runtime = await runtimeOf(main, more);
  const search = await explore(
    runtime,
    { stages: [[MAIN]], ...spec },
    { seconds: 200, ...options },
  );
  if (!search.complete) throw new Error(`The search did not finish: ${search.reason}`);
  return search.outcomes;
}

/** One stage of this many processes, each with its index as its argument. */
export const copies = (count: number) => [
  Array.from({ length: count }, (_, index) => ({ ...MAIN, args: [String(index)] })),
];
