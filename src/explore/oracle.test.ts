// The explorer against a plain search of all schedules, on random small programs.

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { everyOutcome, finishedSearch } from '../../tests/explore/every-outcome.ts';
import { listed } from '../../tests/machine/programs.ts';
import { build, randomCase } from '../../tests/machine/random-programs.ts';
import type { FaultKind } from '../trace/faults.ts';
import { plainSearch } from './plain-search.ts';
import { asIfReturned, gistOf } from './results.ts';

const ALL: FaultKind[] = ['kill', 'power', 'error', 'pause'];
const MOST_RUNS = 500;
const overlapping = { timers: true, together: true };

function toldBy(outcomes) {
  return new Set(outcomes.map((one) => JSON.stringify(gistOf(asIfReturned(one), true))));
}

test.each([
  ['disk calls', randomCase([[2]], 2, {}), {}],
  ['timers', randomCase([[2]], 2, { timers: true }), {}],
  ['calls in flight together', randomCase([[1], [1], [2]], 2, overlapping), {}],
  ['synchronous calls', randomCase([[1], [2]], 2, { synchronous: true, together: true }), {}],
  ['kills', randomCase([[2], [1, 1]], 1, overlapping), { faults: ['kill'] }],
  ['power cuts', randomCase([[1], [2]], 1, { together: true }), { faults: ['power'] }],
  ['errors', randomCase([[1], [2]], 1, { timers: true }), { faults: ['error'] }],
  ['pauses', randomCase([[2]], 1, { timers: true }), { faults: ['pause'] }],
  ['two faults', randomCase([[1]], 2, { timers: true }), { faults: ALL, maxFaults: 2 }],
  ['children', randomCase([[1]], 2, { synchronous: true, children: true }), { faults: ALL }],
])('finds just what the plain search finds, with %s', async (_, cases, bounds) => {
  let mostOutcomes = 0;
  const agrees = fc.asyncProperty(cases, fc.nat(2), async (randomCase, wakeups) => {
    const { program, spec } = build(randomCase);
    const options = { ...bounds, wakeups, seconds: 100 };
    const plain = await plainSearch(program, spec, options, MOST_RUNS);
    fc.pre(plain.complete);
    const outcomes = await everyOutcome(program, spec, options);
    expect(listed(outcomes)).toEqual(listed(plain.outcomes));
    // With only a recovery to read the disk, a cut is settled no further than that reads.
    if (spec.recover) {
      const results = (await finishedSearch(program, spec, { ...options, seeds: 0 })).outcomes;
      expect(toldBy(results)).toEqual(toldBy(plain.outcomes));
    }
    mostOutcomes = Math.max(mostOutcomes, outcomes.length);
  });
  await fc.assert(agrees, { seed: Number(process.env.SEED ?? 1), numRuns: 12 });
  expect(mostOutcomes).toBeGreaterThan(1);
});

// Random programs seldom reach two states that differ in nothing else.
test.each([
  [
    'the clock',
    [
      [['await sleep(1); await sleep(10);'], ['await sleep(5);']],
      [['await sleep(1); await sleep(1); console.log(Date.now());'], ['await sleep(1);']],
    ],
  ],
  [
    'the order of their timers',
    [
      [
        [
          "let first = sleep(10, 'a').then(() => (first = 'b', 'a')); await fs.readdir('.');",
          "await note(Promise.race([first, sleep(7, 'b')]));",
        ],
        ['await sleep(5);'],
      ],
    ],
  ],
  [
    'the wakeups that are left',
    [
      [
        ["await sleep(5); await sleep(20); await fs.mkdir('b');"],
        [
          "const later = sleep(10); await fs.readdir('.'); await later;",
          "await note(fs.readdir('.'));",
        ],
      ],
    ],
  ],
])('keeps apart states that differ only in %s', async (_, bodies) => {
  const { program, spec } = build({ bodies, recovers: false });
  const plain = await plainSearch(program, spec, { wakeups: 1 });
  const outcomes = await everyOutcome(program, spec, { wakeups: 1 });
  expect(listed(outcomes)).toEqual(listed(plain.outcomes));
  expect(outcomes).toHaveLength(2);
});
