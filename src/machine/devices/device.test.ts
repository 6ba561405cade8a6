// A device that the machine has never heard of: a counting semaphore.

import { expect, test } from 'vitest';
import { finishedSearch } from '../../../tests/explore/every-outcome.ts';
import { together } from '../../../tests/machine/programs.ts';
import { FAULTS } from '../../trace/faults.ts';
import { run } from '../run.ts';
import type { Runtime } from '../runtime.ts';
import type { Device } from './device.ts';

function semaphore(permits: number): Device & { state: number[] } {
  const footprint = { writes: ['permits'] };
  return {
    ops: ['take'],
    state: [],
    obstacle() {
      if (this.state.length === permits) return { holders: [...new Set(this.state)], footprint };
    },
    perform({ process }, _, fault) {
      if (fault?.kind === 'error') return { reply: { error: fault.code }, footprint: {} };
      this.state = [...this.state, process].sort();
      return { reply: { result: this.state.length, changed: [] }, footprint };
    },
    faultsOf: () => ({ faults: FAULTS.error.usual.slice(0, 1) }),
    release(process) {
      this.state = this.state.filter((holder) => holder !== process);
      return footprint;
    },
  };
}

/** Each process takes two permits, prints what it was told of the first, and ends. */
function philosophers(permits: number): Runtime {
  const none = new Uint32Array();
  const runner = () => ({
    async react(_, kernel) {
      let isHalted = false;
      this.halt = () => void (isHalted = true);
      const take = () => isHalted || kernel({ kind: 'sync', call: { op: 'take', path: 'forks' } });
      const [first] = [take(), take()];
      if (!isHalted)
        kernel({ kind: 'print', stream: 'stdout', text: `${first.error ?? first.result}` });
      if (!isHalted) kernel({ kind: 'end', end: { kind: 'returned' } });
    },
    steps: () => 0,
    recorded: () => ({
      site: none,
      frame: none,
      caller: Uint32Array.of(0),
      callSite: Uint32Array.of(0),
    }),
  });
  return {
    has: () => true,
    fileOf: ({ file }) => file,
    start: runner,
    tables: () => ({ functions: [], sites: [] }),
    devices: () => [semaphore(permits)],
  } as unknown as Runtime;
}

const two = { stages: together(2) };

test('a call waits until it is ready, and the trace says for whom and what it changed', async () => {
  const trace = await run(philosophers(3), {
    ...two,
    plan: '0.take 1.take 0.take2 0.exit=hold 1.take2',
  });
  expect(trace.moves.map(({ process, op }) => `${process}.${op}`).join(' ')).toBe(
    '0.take 1.take 0.take 0.exit 0.exit 1.take',
  );
  expect(trace.moves[0].footprint).toEqual({ writes: ['permits'] });
  expect(trace.waits).toMatchObject([{ process: 1, op: 'take', nth: 2, holders: [0, 1] }]);
});

test('the search finds the deadlock, and clears the twin with one more permit', async () => {
  const endsOf = async (permits: number) =>
    (await finishedSearch(philosophers(permits), two)).outcomes;
  const stuck = (await endsOf(2)).filter(({ ends }) => ends.includes('stuck'));
  expect(stuck.map(({ errors }) => errors[0])).toMatchObject([
    {
      message: 'It waits in take forks for itself and process 1, and nothing can move.',
      waitsFor: [0, 1],
    },
  ]);
  expect((await endsOf(3)).map(({ output }) => output.join()).sort()).toEqual([
    '1,1',
    '1,2',
    '1,3',
    '2,1',
    '3,1',
  ]);
});

test('it takes only the faults that it offers, and frees what a killed process held', async () => {
  const { outcomes } = await finishedSearch(philosophers(2), two, { faults: ['error', 'kill'] });
  expect(new Set(outcomes.flatMap(({ output }) => output))).toEqual(new Set(['', '1', '2', 'EIO']));
  const { processes } = await run(philosophers(2), { ...two, plan: '0.take 0.take2=kill' });
  expect(processes.map(({ end }) => end.kind)).toEqual(['killed', 'returned']);
});
