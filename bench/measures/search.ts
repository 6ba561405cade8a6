// The search of two claims with no lock, beside the plain search that runs every schedule.

import { loadProgram } from '../../src/cli/program.ts';
import { plainSearch } from '../../src/explore/plain-search.ts';
import type { Outcome, Search } from '../../src/trace/outcome.ts';
import { fromRoot, stepboard } from '../commands.ts';
import { inTurns } from '../figures.ts';
import type { Measure } from '../lab.ts';

const CLAIM = fromRoot('bench/programs/claim.ts');
const SETUP = fromRoot('lessons/common/create-board.ts');

/** All of the plain search would take many minutes, so the ratio is a lower bound. */
const MOST_RUNS = 20_000;

const textOf = ({ output, ends, files }: Outcome): string => JSON.stringify([output, ends, files]);

/** The plain search is slow, so it runs once, and the whole command runs before and after it. */
export const search: Measure = async ({ rounds }) => {
  const args = ['explore', CLAIM, '--setup', SETUP, '--processes', '2', '--json'];
  const command = [() => stepboard(args)];
  const [before] = await inTurns(Math.ceil(rounds / 2), command);
  const { runtime, spec } = await loadProgram({ files: [CLAIM], setup: SETUP, processes: 2 });
  const start = performance.now();
  const plain = await plainSearch(runtime, spec, {}, MOST_RUNS);
  const plainMs = performance.now() - start;
  const [after] = await inTurns(Math.floor(rounds / 2), command);

  const found: Search = JSON.parse(before[0].stdout);
  const known = found.outcomes.map(textOf);
  if (!found.complete || plain.outcomes.some((outcome) => !known.includes(textOf(outcome)))) {
    throw new Error('The search missed an outcome.');
  }
  return [
    {
      name: `stepboard explore, ${found.runs} runs`,
      unit: 'ms',
      samples: [...before, ...after].map(({ ms }) => ms),
      against: {
        name: `plain, its first ${plain.runs.toLocaleString('en')} runs`,
        samples: [plainMs],
      },
      asGain: true,
    },
  ];
};
