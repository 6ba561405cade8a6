import { expose } from 'comlink';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { EngineError } from '../../trace/problem.ts';
import { createEngineClient } from './engine-client.ts';

const spec = { stages: [] };
const never = new Promise(() => {});
let workers = [];

/** Lets the messages that are on their way arrive. */
async function deliver() {
  for (let round = 0; round < 10; round++) await new Promise(setImmediate);
}

async function pass(seconds, eachSecond = () => {}) {
  for (let second = 0; second < seconds; second++) {
    eachSecond();
    await deliver();
    vi.advanceTimersByTime(1000);
  }
  await deliver();
}

/** A client whose workers answer `record` as the test says. */
function clientOf(record) {
  return createEngineClient(() => {
    const { port1, port2 } = new MessageChannel();
    const { promise: lost, resolve } = withResolvers();
    const lose = (loss) => (port1.close(), resolve(loss));
    const worker = { index: workers.length, notify: (data) => port2.postMessage(data), lose };
    workers.push(worker);
    expose({ record: (job) => record(job, worker) }, port2);
    return { port: port1, lost, close: () => lose('worker_ended') };
  });
}

function withResolvers() {
  let resolve;
  return { promise: new Promise((settle) => (resolve = settle)), resolve };
}

const problemOf = (promise) => promise.catch((error) => error.problem);

beforeEach(() => void vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] }));
afterEach(async () => {
  for (const worker of workers) worker.lose('worker_ended');
  workers = [];
  await deliver();
  expect(vi.getTimerCount()).toBe(0);
  vi.useRealTimers();
});

test('a problem comes back as an EngineError with its fields', async () => {
  const { problem } = new EngineError('syntax', 'Unexpected token', { file: 'a.ts', line: 3 });
  const run = clientOf(() => ({ problem }))('a').record(spec, []);
  await expect(run).rejects.toBeInstanceOf(EngineError);
  expect(await problemOf(run)).toEqual(problem);
});

test('a run that is no longer wanted by its turn is never begun', async () => {
  const first = withResolvers();
  let begun = 0;
  const engine = clientOf(() => (++begun === 1 ? first.promise : { value: 'last' }))('a');
  const left = new AbortController();
  void engine.record(spec, []);
  const dropped = problemOf(engine.record(spec, [], undefined, left.signal));
  const last = engine.record(spec, []);
  await deliver();
  left.abort();
  first.resolve({ value: 'first' });
  expect([(await dropped).code, await last, begun]).toEqual(['cancelled', 'last', 2]);
});

test('a stall fails only its own run, and the queued ones go to a new worker', async () => {
  const engineFor = clientOf(({ id, program }, worker) => {
    if (program === 'runaway') worker.notify({ notice: 'running', job: id });
    return worker.index === 0 ? never : { value: program };
  });
  const runaway = problemOf(engineFor('runaway').record(spec, []));
  const queued = engineFor('other').record(spec, []);
  await pass(10);
  expect(workers).toHaveLength(1);
  await pass(1);
  expect(await runaway).toMatchObject({ code: 'limit', limit: 'stall' });
  expect(await queued).toBe('other');
  expect(workers).toHaveLength(2);
});

test('a worker that beats, or has nothing to do, is left alone', async () => {
  const slow = withResolvers();
  const run = clientOf(() => slow.promise)('a').record(spec, []);
  await deliver();
  await pass(30, () => workers[0].notify({ notice: 'alive' }));
  slow.resolve({ value: 'done' });
  expect(await run).toBe('done');
  await pass(30);
  expect(workers).toHaveLength(1);
});

test('a run that met a dead worker is made again, but not for ever', async () => {
  const engineFor = clientOf(({ program }, { index }) =>
    index > 0 && program === 'lucky' ? { value: 'done' } : never,
  );
  const lucky = engineFor('lucky').record(spec, []);
  const unlucky = problemOf(engineFor('unlucky').record(spec, []));
  await pass(24);
  expect(await lucky).toBe('done');
  expect(await unlucky).toMatchObject({ code: 'worker_ended' });
  expect(workers).toHaveLength(2);
});

test('a worker that could not start fails its runs at once, and the next run tries again', async () => {
  const engine = clientOf((_, { index }) => (index ? { value: 'done' } : never))('a');
  const first = problemOf(engine.record(spec, []));
  await deliver();
  workers[0].lose('worker_blocked');
  expect(await first).toMatchObject({ code: 'worker_blocked' });
  expect(await engine.record(spec, [])).toBe('done');
});
