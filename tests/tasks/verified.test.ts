// The board under races and faults, checked as its users would check their own code.

import { verify } from 'stepboard/test';
import { expect, test } from 'vitest';

const claims = {
  file: 'tests/tasks/programs/claim.ts',
  setup: 'tests/tasks/programs/setup.ts',
  recover: 'tests/tasks/programs/recover.ts',
  seconds: 100,
  rule({ output }) {
    const winners = output.slice(0, -1).flatMap((text, index) => (text === 'won\n' ? index : []));
    const found = output.at(-1).trim();
    expect(found).toMatch(/^(pending null|in_progress worker-\d)$/);
    expect(winners.length).toBeLessThan(2);
    for (const index of winners) expect(found).toBe(`in_progress worker-${index}`);
  },
};

test.each([
  { processes: 3, wakeups: 0 },
  { processes: 2, faults: ['kill', 'power', 'error'] },
  { processes: 2, faults: ['pause'] },
  { processes: 1, faults: ['kill', 'power', 'error', 'pause'], maxFaults: 2 },
  { processes: 2, faults: ['kill'], maxFaults: 2 },
])('at most one claim wins, and what it was told is on the disk: %j', async (bounds) => {
  const { outcomes } = await verify({ ...claims, ...bounds });
  expect(outcomes.filter(({ output }) => output.includes('won\n')).length).toBeGreaterThan(0);
});
