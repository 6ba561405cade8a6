// Every conformance case, through the library on a real disk.

import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openBoard, TaskError } from '../../src/tasks/index.ts';
import { boards, sequences } from '../cases/cases.ts';
import { scratch } from './scratch.ts';

function digest(file) {
  if (!existsSync(file)) return null;
  return createHash('sha256').update(readFileSync(file)).digest('hex').slice(0, 12);
}

function perform(board, { op, args }) {
  if (op !== 'create') return board[op](...args);
  const [id, subject, description, blockedBy] = args;
  return board.create({ id, subject, description, blockedBy });
}

test.each(sequences)('sequence $name', async ({ operations }) => {
  const dir = join(scratch(), '.tasks');
  for (const operation of operations) {
    const seen = await perform(openBoard(dir), operation).then(
      ({ unlocked }) => ({ unlocked }),
      (error) => ({ error: error instanceof TaskError ? error.code : error }),
    );
    const { op, args } = operation;
    expect({ op, args, ...seen, file: digest(join(dir, 'tasks.json')) }).toEqual(operation);
  }
  expect(readdirSync(dir)).toEqual(['tasks.json']);
});

test.each(boards.filter((board) => board.ready))('opens $name', async ({ bytes, ready }) => {
  const dir = scratch();
  writeFileSync(join(dir, 'tasks.json'), bytes);
  expect(await openBoard(dir).ready()).toEqual(ready);
});

const causes = {
  'empty-file': 'It is empty',
  'nul-bytes': 'not JSON',
  'cut-short': 'not JSON',
  'trailing-comma': 'not JSON',
  'utf-16': 'not UTF-8',
  gbk: 'not UTF-8',
  array: 'a list, not an object',
  null: 'null, not an object',
  'twenty-one-tasks': '21 tasks',
  'version-2': 'version is 2',
  'version-true': 'version is true',
  'revision-text': 'revision is "5"',
  'revision-negative': 'revision is -1',
  'revision-fraction': 'revision is 1.5',
  'revision-10001': 'limit of 10000',
  'tasks-array': '"tasks" is a list',
  'extra-top-field': 'The board has an unknown field',
  'extra-task-field': /Task ".+" has an unknown field/,
  'missing-field': /Task ".+" has no "/,
  'id-differs-from-key': /Task ".+" has id "/,
  'proto-key': '"__proto__"',
  'unknown-status': 'not a status',
  'blank-subject': /subject of task ".+" is blank/,
  'pending-with-owner': '"pending" but has an owner',
  'pending-with-result': '"pending" but has a result',
  'in-progress-without-owner': 'its owner is null',
  'in-progress-with-result': '"in_progress" but has a result',
  'completed-without-result': 'has no result',
  'started-while-blocked': 'still waits for',
  'missing-dependency': 'no such task',
  'inherited-name-as-dependency': '"constructor": there is no such task',
  'repeated-dependency': 'twice',
  'dependency-as-text': 'needs a list',
  'self-dependency': 'itself',
  cycle: /cycle: (\S+) → .+ → \1/,
};

test.each(boards.filter((board) => board.error))('refuses $name', async ({ name, bytes }) => {
  const dir = scratch();
  const file = join(dir, 'tasks.json');
  writeFileSync(file, bytes);
  const board = openBoard(dir);
  for (const call of [board.read, () => board.create({ id: 'new', subject: 'New' })]) {
    const error = await call().catch((thrown) => thrown);
    expect(error.code).toBe('bad_board');
    expect(error.message).toContain(file);
    expect(error.message).toMatch(causes[name] ?? `a cause for ${name}`);
  }
  expect(readFileSync(file)).toEqual(bytes);
});
