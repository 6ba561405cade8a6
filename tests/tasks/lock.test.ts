// Many calls in one process, and a lock that its holder keeps.

import { readdirSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { openBoard } from '../../src/tasks/index.ts';
import { withLock } from '../../src/tasks/lock.ts';
import { scratch } from './scratch.ts';

const sleep = vi.hoisted(() => vi.fn());
vi.mock('node:timers/promises', () => ({ setTimeout: sleep }));

const codeOf = (call) =>
  call.then(
    () => 'ok',
    ({ code }) => code,
  );

test('calls in one process are made in order, and none waits for the lock', async () => {
  sleep.mockClear();
  const dir = scratch();
  const calls = [
    openBoard(dir).create({ id: 'a', subject: 'A' }),
    ...Array.from({ length: 300 }, () => openBoard(dir).claim('a', 'me')),
    openBoard(dir).complete('a', 'me', 'Done'),
  ];
  const refused = Array(299).fill('not_pending');
  expect(await Promise.all(calls.map(codeOf))).toEqual(['ok', 'ok', ...refused, 'ok']);
  expect(sleep).not.toHaveBeenCalled();
});

test('a live holder keeps its lock: all in line get `locked` after one wait of 10 s', async () => {
  sleep.mockClear();
  const dir = scratch();
  const create = (id) => openBoard(dir).create({ id, subject: id });
  await withLock(dir, async () => {
    const errors = await Promise.all(['a', 'b'].map((id) => create(id).catch((error) => error)));
    const locked = { code: 'locked', message: expect.stringContaining(`process ${process.pid}`) };
    expect(errors).toMatchObject([locked, locked]);
  });
  expect(sleep.mock.calls.reduce((sum, [pause]) => sum + pause, 0)).toBe(10_000);
  await create('a');
  expect(readdirSync(dir)).toEqual(['tasks.json']);
});
