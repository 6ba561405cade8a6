// Real processes that race for one board, and are killed while they change it.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { openBoard } from '../../src/tasks/index.ts';
import { scratch } from './scratch.ts';

const WRITER = fileURLToPath(new URL('writer.js', import.meta.url));
const CHANGES = { pending: 1, in_progress: 2, completed: 3 };

async function startWriter(...args) {
  const child = spawn(process.execPath, [WRITER, ...args], { stdio: ['pipe', 'pipe', 'inherit'] });
  onTestFinished(() => void child.kill('SIGKILL'));
  let printed = '';
  child.stdout.on('data', (chunk) => (printed += chunk));
  const ended = once(child, 'close').then(([status, signal]) => ({
    end: signal ?? status,
    acknowledged: printed.split('\n').slice(1, -1),
  }));
  await Promise.race([once(child.stdout, 'data'), ended]);
  return { child, ended };
}

test.each(['in turn', 'together'])('8 processes claim 20 tasks %s, each once', async (how) => {
  const dir = scratch();
  const board = openBoard(dir);
  const ids = Array.from({ length: 20 }, (_, index) => `t${index}`);
  await Promise.all(ids.map((id) => board.create({ id, subject: id })));

  const owners = Array.from({ length: 8 }, (_, index) => `worker-${index}`);
  const writers = await Promise.all(owners.map((owner) => startWriter('race', dir, owner)));
  for (const { child } of writers) child.stdin.end(how);
  const ends = await Promise.all(writers.map(({ ended }) => ended));

  expect(ends.map(({ end }) => end)).toEqual(owners.map(() => 0));
  const told = ends.flatMap(({ acknowledged }, at) => acknowledged.map((id) => [id, owners[at]]));
  const { tasks, revision } = await board.read();
  expect(told.sort()).toEqual(ids.map((id) => [id, tasks[id].owner]).sort());
  expect(revision).toBe(40);
  expect(readdirSync(dir)).toEqual(['tasks.json']);
});

test('after each of 200 SIGKILLs the board is whole, up to date and free', async () => {
  let dir = scratch();
  let revision = 0;
  let locksLeft = 0;
  for (const pause of fc.sample(fc.noBias(fc.nat(25)), { seed: 4, numRuns: 200 })) {
    const { child, ended } = await startWriter('advance', dir, 'worker-a');
    await sleep(pause);
    child.kill('SIGKILL');
    const { end, acknowledged } = await ended;
    expect(end).toBe('SIGKILL');
    if (existsSync(join(dir, '.lock'))) locksLeft += 1;

    // At most one change can have been saved and not yet acknowledged.
    const promised = Number(acknowledged.at(-1) ?? revision);
    const board = await openBoard(dir).read();
    ({ revision } = board);
    expect([promised, promised + 1]).toContain(revision);
    const changes = Object.values(board.tasks).map(({ status }) => CHANGES[status]);
    expect(changes.reduce((sum, count) => sum + count, 0)).toBe(revision);

    // Only a call that has got the lock can give this refusal.
    await expect(openBoard(dir).claim('none', 'me')).rejects.toMatchObject({
      code: 'unknown_task',
    });
    expect(readdirSync(dir)).toEqual(revision > 0 ? ['tasks.json'] : []);
    if (revision > 40) [dir, revision] = [scratch(), 0];
  }
  expect(locksLeft).toBeGreaterThan(0);
}, 300_000);
