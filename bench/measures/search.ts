// The search of two claims with no lock, beside the plain search that runs every schedule.

import { loadProgram } from '../../src/cli/program.ts';
import { plainSearch } from '../../src/explore/plain-search.ts';
import type { Outcome, Search } from '../../src/trace/outcome.ts';
import { fromRoot, stepboard } from '../commands.ts';
import { inTurns } from '../figures.ts';
import type { Measure } from '../lab.ts';

const CLAIM = fromRoot('bench/programs/claim.ts');
const SETUP = fromRoot('lessons/common/create-board.ts');

function listed(outcomes: Outcome[]): string {
  const texts = outcomes.map(({ output, ends, files }) => JSON.stringify([output, ends, files]));
  return texts.sort().join('\n');
}

/** The plain search is slow, so it runs once, and the whole command runs before and after it. */
export const search: Measure = async ({ rounds }) => {
  const args = ['explore', CLAIM, '--setup', SETUP, '--processes', '2', '--json'];
  const command = [() => stepboard(args)];
  const [before] = await inTurns(Math.ceil(rounds / 2), command);
  const { program, spec, host } = loadProgram(CLAIM, { setup: SETUP, processes: 2 });
  const start = performance.now();
  const plain = await plainSearch(program, spec, {}, host);
  const plainMs = performance.now() - start;
  const [after] = await inTurns(Math.floor(rounds / 2), command);

  const found: Search = JSON.parse(before[0].stdout);
  if (listed(found.outcomes) !== listed(plain.outcomes)) throw new Error('The searches disagree.');
  return [
    {
      name: `stepboard explore, ${found.runs} runs`,
      unit: 'ms',
      samples: [...before, ...after].map(({ ms }) => ms),
      against: { name: `plain, ${plain.runs.toLocaleString('en')} runs`, samples: [plainMs] },
      asGain: true,
      target: { atLeast: 50 },
    },
  ];
};
