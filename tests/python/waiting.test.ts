// Python that waits, for a file lock, a timer of asyncio or for ever, or that looks at chance.

import { expect, test } from 'vitest';
import { copies, outcome, searched } from './running.ts';

const distinct = (values: unknown[]) => [...new Set(values.map(String))].sort();

const TWO_LOCKS = (lock: string) => `import fcntl, sys
held = []
for name in ("a", "b") if sys.argv[1] == "0" else ("b", "a"):
    held.append(open(name, "w"))
    fcntl.${lock}(held[-1], fcntl.LOCK_EX)`;

test('two processes that take two flocks in opposite orders can both be stuck', async () => {
  const outcomes = await searched(TWO_LOCKS('flock'), { stages: copies(2) });
  expect(distinct(outcomes.map(({ ends }) => ends))).toEqual(['returned,returned', 'stuck,stuck']);
});

test('with lockf, one of the two is told of the deadlock', async () => {
  const outcomes = await searched(TWO_LOCKS('lockf'), { stages: copies(2) });
  expect(distinct(outcomes.flatMap(({ errors }) => errors.map((one) => one?.message)))).toEqual([
    '[Errno 35] Resource deadlock avoided',
    'undefined',
  ]);
});

test.each([
  ['a lock file that is unlinked can have two holders', 'os.unlink("job.lock")', [], true],
  ['one that stays has one holder, even if holders are killed', 'pass', ['kill'], false],
])('%s', async (_, last, faults, isBroken) => {
  const main = `import fcntl, os
with open("job.lock", "w") as lock:
    fcntl.flock(lock, fcntl.LOCK_EX)
    with open("holder", "w") as holder:
        holder.write(str(os.getpid()))
    with open("holder") as holder:
        if holder.read() != str(os.getpid()):
            print("two holders")
    ${last}`;
  const outcomes = await searched(main, { stages: copies(3) }, { faults });
  expect(outcomes.some(({ output }) => output.includes('two holders\n'))).toBe(isBroken);
  expect(outcomes.flatMap(({ ends }) => ends)).not.toContain('stuck');
});

test('the search tries both orders of two tasks that sleep for a random time', async () => {
  const outcomes = await searched(`import asyncio, random
async def pay(amount):
    await asyncio.sleep(random.random() / 100)
    print(amount)
async def main():
    await asyncio.gather(pay(70), pay(50))
asyncio.run(main())`);
  expect(distinct(outcomes.map(({ output }) => output))).toEqual(['50\n70\n', '70\n50\n']);
});

test('the search finds a deadlock between tasks that only some timings have', async () => {
  const outcomes = await searched(`import asyncio, random
async def move(start, first, second):
    await asyncio.sleep(start + random.random())
    async with first:
        await asyncio.sleep(1)
        async with second:
            pass
async def main():
    a, b = asyncio.Lock(), asyncio.Lock()
    await asyncio.gather(move(0, a, b), move(2, b, a))
asyncio.run(main())`);
  expect(distinct(outcomes.map(({ ends }) => ends))).toEqual(['returned', 'stuck']);
});

test.each([
  'lock = threading.Lock(); lock.acquire(); lock.acquire()',
  'lock = threading.Lock()\nwith lock:\n    with lock: pass',
  'threading.Event().wait()',
  'queue.SimpleQueue().get()',
])('%j is stuck at once', async (line) => {
  expect((await outcome(`import queue, threading\n${line}`)).ends).toEqual(['stuck']);
});

test('a wait with a time limit takes that long on the machine', async () => {
  const { output } = await outcome(`import threading, time
start = time.monotonic()
print(threading.Event().wait(3600), round(time.monotonic() - start))`);
  expect(output).toEqual(['False 3600\n']);
});

test('os.listdir has no order', async () => {
  const outcomes = await searched(`import os
from pathlib import Path
os.mkdir("wal")
for number in range(1, 7):
    Path(f"wal/{number:04}.log").write_text(str(number))
for name in os.listdir("wal"):
    value = Path("wal", name).read_text()
print(value)`);
  expect(distinct(outcomes.map(({ output }) => output))).toEqual(
    expect.arrayContaining(['1\n', '6\n']),
  );
});

test('names from a fine clock never collide', async () => {
  const outcomes = await searched(`import os, time
os.mkdir("queue")
for job in "abc":
    with open(f"queue/{time.monotonic_ns()}", "w") as file:
        file.write(job)
print(len(os.listdir("queue")))`);
  expect(distinct(outcomes.map(({ output }) => output))).toEqual(['3\n']);
});
