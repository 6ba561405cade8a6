// The device of file locks beside the real kernel, on seeded random calls from three processes.

import { execFileSync } from 'node:child_process';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { diskDevice } from '../../src/machine/devices/disk.ts';
import { createLocks } from '../../src/machine/devices/locks.ts';
import { createDisk } from '../../src/machine/disk/disk.ts';
import { imageOf } from '../../src/machine/disk/image.ts';

const rarely = fc.nat(7).map((number) => number === 0);
const call = fc.record({
  process: fc.nat(2),
  op: fc.constantFrom('close', 'flock', 'flock', 'flock', ...Array(9).fill('fcntl')),
  handle: fc.constantFrom(3, 3, 4),
  path: fc.constantFrom('a', 'a', 'a', 'b'),
  flags: fc.constantFrom(0, 1, 2, 2, 2, 2, 2, 2),
  type: fc.constantFrom('shared', 'exclusive', 'exclusive', 'none'),
  start: fc.nat(7),
  length: fc.constantFrom(0, 1, 1, 1, 2, 3),
  wait: fc.boolean(),
  test: rarely,
  exits: fc.nat(60).map((number) => number === 30),
});

/** Gives the calls that were made, and after each the answers of those that were pending. */
function onOurMachine(calls) {
  const disk = diskDevice(createDisk(imageOf({ a: '', b: '' })));
  const locks = createLocks();
  const [made, answers] = [[], []];
  let pending = [];
  const contenders = () => pending.map((call) => ({ process: call.process, call }));
  const callerOf = ({ process }) => ({ process, pid: process, disk, timeOf: () => 0, contenders });
  const waits = (call) => locks.ops.includes(call.op) && locks.obstacle(callerOf(call), call);

  function answerTo(call) {
    if (call.op === 'exit')
      return [disk, locks].forEach((device) => device.release(call.process)) ?? 'ok';
    if (waits(call)) return null;
    const effect = (locks.ops.includes(call.op) ? locks : disk).perform(callerOf(call), call);
    locks.hear(call.process, effect);
    if (effect.next) return answerTo(effect.next);
    return effect.reply.error ?? (call.op === 'fcntl' && effect.reply.result ? 'held' : 'ok');
  }

  for (const drawn of calls) {
    const isOpen = disk.current().openFile(drawn.process, drawn.handle);
    const op = drawn.exits ? 'exit' : isOpen ? drawn.op : 'open';
    const next = { ...drawn, op, test: drawn.test && drawn.type !== 'none' };
    if (pending.some(({ process }) => process === next.process)) continue;
    // Which of two waiters goes first is up to the kernel. A flock that changes its type can wait later.
    // Where several are in the way, so is whom the kernel looks at for a deadlock.
    const holdersOf = (call) =>
      locks.ops.includes(call.op)
        ? (locks.obstacle({ ...callerOf(call), contenders: () => [] }, call)?.holders ?? [])
        : [];
    if ([next, ...pending].some((call) => holdersOf(call).length > 1) && pending.length > 0)
      next.wait = false;
    if (pending.length > 0 && (waits(next) || op === 'flock')) next.wait = false;
    // One that waits for itself would end the test.
    const isOwn = ({ process, handle, op }) =>
      op === 'flock' && process === next.process && handle !== next.handle;
    if (op === 'flock' && locks.locks().some(isOwn)) next.wait = false;
    made.push(next);
    const asked = [next, ...pending];
    answers.push(asked.map((each) => [each.process, answerTo(each)]));
    pending = asked.filter((_, index) => answers.at(-1)[index][1] === null);
  }
  return { made, answers };
}

test.each([1, 2, 3])('locks are granted, refused and awaited as on Linux (seed %i)', (seed) => {
  const { made, answers } = onOurMachine(fc.sample(call, { seed, numRuns: 2500, unbiased: true }));
  const script = new URL('./locks-on-linux.py', import.meta.url).pathname;
  const real = JSON.parse(
    execFileSync('python3', [script], { input: JSON.stringify(made), timeout: 60_000 }),
  );
  made.forEach((each, index) =>
    expect(answers[index], JSON.stringify([index, each])).toEqual(real[index]),
  );
  const kinds = new Set(answers.flat().map(([, answer]) => answer));
  expect(kinds).toEqual(new Set(['ok', 'held', 'EAGAIN', 'EBADF', 'EDEADLK', null]));
});
