import { expect, test } from 'vitest';
import { whyIncomplete } from './explore-report.ts';

const bounds = { faults: [], maxFaults: 0, wakeups: 2 };
const plain = { reason: 'too_large', bounds, hasTimers: false, sampled: [], outcomes: [] };

test.each([
  [{ ranOutOf: 'time' }, 'time. Try more time with seconds or a smaller program.'],
  [{ ranOutOf: 'memory' }, 'memory. Try a smaller program.'],
  [
    { ranOutOf: 'memory', hasTimers: true, bounds: { ...bounds, faults: ['kill'], maxFaults: 2 } },
    'memory. Try a lower maxFaults, fewer wakeups, or a smaller program.',
  ],
])('an unfinished search advises only what can help: %j', (search, said) => {
  expect(whyIncomplete({ ...plain, ...search }, String)).toBe(
    `The search is incomplete: it ran out of ${said}`,
  );
});
