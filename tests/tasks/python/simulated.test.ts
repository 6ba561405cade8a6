// Every conformance case, through the Python board on the simulated machine.

import { createHash } from 'node:crypto';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { explore } from '../../../src/explore/explore.ts';
import { run } from '../../../src/machine/run.ts';
import { runtimeOfFiles } from '../../../src/python/from-disk.ts';
import { outcomeOf } from '../../../src/trace/outcome-of.ts';
import { boards, sequences } from '../../cases/cases.ts';

const FILE = '.tasks/tasks.json';
const PERFORM = 'tests/tasks/python/perform.py';
/** A whole sequence in one process would pass the limit on calls. */
const OPERATIONS_A_RUN = 8;

const program = await runtimeOfFiles(fileURLToPath(new URL('../../..', import.meta.url)), [
  PERFORM,
]);

async function perform(operations, files) {
  const stages = [[{ file: PERFORM, args: [JSON.stringify(operations)] }]];
  const outcome = outcomeOf(await run(program, { files, stages }));
  expect(outcome.errors).toEqual([null]);
  expect(Object.keys(outcome.files).filter((path) => path !== FILE)).toEqual([]);
  const lines = outcome.output[0].trim().split('\n');
  return { seen: lines.map((line) => JSON.parse(line)), files: outcome.files };
}

test.each(sequences)('sequence $name', async ({ operations }) => {
  let files = {};
  for (let start = 0; start < operations.length; start += OPERATIONS_A_RUN) {
    const some = operations.slice(start, start + OPERATIONS_A_RUN);
    const result = await perform(some, files);
    expect(result.seen).toEqual(some);
    files = result.files;
  }
});

test.each(boards)('board $name', async ({ bytes, ready, error }) => {
  const create = { op: 'create', args: ['new', 'New', '', []] };
  const operations = [{ op: 'ready', args: [] }, ...(error ? [create] : [])];
  const { seen } = await perform(operations, { [FILE]: bytes });
  const file = createHash('sha256').update(bytes).digest('hex').slice(0, 12);
  expect(seen).toEqual(operations.map((operation) => ({ ...operation, ready, error, file })));
});

test('after any fault the board is the old or the new, and the new once it is saved', async () => {
  const create = (id) => [{ op: 'create', args: [id, 'Task', '', []] }];
  const { files } = await perform(create('a'), {});
  const after = await perform(create('b'), files);
  const names = { [files[FILE]]: 'old', [after.files[FILE]]: 'new' };
  const stages = [[{ file: PERFORM, args: [JSON.stringify(create('b'))] }]];
  const options = { faults: ['kill', 'power', 'error'], seconds: 100 };
  const { complete, outcomes } = await explore(program, { files, stages }, options);
  const kinds = outcomes.map(({ output: [printed], files }) => {
    const told = printed ? (JSON.parse(printed).error ?? 'saved') : 'stopped';
    return `${told} ${names[files[FILE]] ?? 'torn'}`;
  });
  expect(complete).toBe(true);
  expect([...new Set(kinds)].sort()).toEqual([
    'bad_board old',
    'save_failed old',
    'save_unconfirmed new',
    'saved new',
    'stopped new',
    'stopped old',
  ]);
});
