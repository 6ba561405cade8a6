// The figure calls a program safe only after a search that finished.

import { expect, test } from 'vitest';
import { summaryOf } from './summary.ts';

const finished = {
  complete: true,
  bounds: { faults: [], maxFaults: 0, wakeups: 2 },
  covered: ['all'],
  triedEveryCut: true,
  hasTimers: false,
  sampled: [],
  unvaried: [],
  unlisted: 0,
};
const cutShort = { ...finished, complete: false, covered: [1] };
const [fine, broken] = [{}, { complaint: 'Lost.' }];

test.each([
  [[fine], undefined, ''],
  [[fine, broken], undefined, 'The rule can be broken.'],
  [[fine], finished, '1 outcome. None breaks the rule.'],
  [[fine], cutShort, '1 outcome.'],
  [[fine, broken], finished, '2 outcomes. 1 breaks the rule.'],
  [[broken], { ...finished, unlisted: 4 }, '5 outcomes. At least 1 breaks the rule.'],
])('tally %#', (outcomes, result, tally) => {
  expect(summaryOf({ outcomes, result }, true, 'en').tally).toBe(tally);
});

test('a search that was cut short says why, and keeps its switches for the disclosure', () => {
  const result = { ...cutShort, ranOutOf: 'memory' };
  expect(summaryOf({ outcomes: [fine], result }, true, 'en')).toMatchObject({
    verdict: 'There may be others: the search did not finish. It ran out of memory.',
    details: [expect.stringContaining('up to 1 switch'), expect.stringMatching(/^A switch is/)],
  });
});
