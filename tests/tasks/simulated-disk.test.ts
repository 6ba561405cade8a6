// Every conformance case, through the compiled library on the simulated machine.

import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { run } from '../../src/machine/run.ts';
import { outcomeOf } from '../../src/trace/outcome-of.ts';
import { boards, sequences } from '../cases/cases.ts';
import { programOf } from '../machine/programs.ts';

const FILE = '.tasks/tasks.json';

const program = programOf({
  'perform.ts': `
    import { readFile } from 'node:fs/promises';
    import { openBoard } from './src/tasks/index.ts';
    const board = openBoard('.tasks');
    const { op, args } = JSON.parse(process.argv[2]);
    const [id, subject, description, blockedBy] = args;
    const call = op === 'create' ? board.create({ id, subject, description, blockedBy }) : board[op](...args);
    const seen = await call.then((value) => ({ value }), (error) => ({ error: error.code }));
    const hex = await readFile('${FILE}', 'hex').catch(() => null);
    console.log(JSON.stringify({ ...seen, hex }));`,
});

/** One process for each operation. */
async function perform(operations, files = {}) {
  const stages = operations.map((item) => [{ file: 'perform.ts', args: [JSON.stringify(item)] }]);
  const outcome = outcomeOf(await run(program, { files, stages }));
  expect(outcome.ends).toEqual(operations.map(() => 'returned'));
  expect(Object.keys(outcome.files).filter((path) => path !== FILE)).toEqual([]);
  return outcome.output.map((line) => JSON.parse(line));
}

const digest = (hex) => hex && createHash('sha256').update(hex, 'hex').digest('hex').slice(0, 12);

test.each(sequences)('sequence $name', async ({ operations }) => {
  // A run for each, since a whole sequence of files would pass the limit on output.
  let files = {};
  for (const operation of operations) {
    const [{ value, error, hex }] = await perform([operation], files);
    const { op, args } = operation;
    expect({ op, args, error, unlocked: value?.unlocked, file: digest(hex) }).toEqual(operation);
    if (hex) files = { [FILE]: Buffer.from(hex, 'hex') };
  }
});

test.each(boards)('board $name', async ({ bytes, ready, error }) => {
  const create = { op: 'create', args: ['new', 'New', '', []] };
  const operations = [{ op: 'ready', args: [] }, ...(error ? [create] : [])];
  for (const seen of await perform(operations, { [FILE]: bytes })) {
    expect(seen).toEqual({ value: ready, error, hex: bytes.toString('hex') });
  }
});
