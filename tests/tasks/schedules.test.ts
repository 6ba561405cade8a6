// Claims that race, with and without the lock, under every schedule.

import { expect, test } from 'vitest';
import { explore } from '../../src/explore/explore.ts';
import { plainSearch } from '../../src/explore/plain-search.ts';
import type { Outcome } from '../../src/trace/outcome.ts';
import { outcomeOfPlan } from '../machine/programs.ts';
import { boardProgram, claims, outcomesOf, type Edit } from './searches.ts';

const winnersOf = ({ output }: Outcome) => output.filter((text) => text === 'won\n').length;
const ownerOf = ({ files }: Outcome) => JSON.parse(files['.tasks/tasks.json']).tasks.run.owner;
const summaryOf = (outcome: Outcome) =>
  `${outcome.output.slice(0, -1).map((text) => text.trim() || 'killed')} ${ownerOf(outcome)}`;

test('two bare claims have three outcomes, found in under 1/50 of the plain runs', async () => {
  const [program, spec] = [boardProgram(), claims('bare.ts', 2)];
  const { complete, runs, outcomes } = await explore(program, spec, { seconds: 100 });
  expect(complete).toBe(true);
  expect(outcomes.map(summaryOf).sort()).toEqual([
    'not_pending,won worker-1',
    'won,not_pending worker-0',
    'won,won worker-0',
  ]);
  for (const { plan, varies, ...outcome } of outcomes) {
    expect(varies).toEqual(winnersOf(outcome) === 2 ? ['.tasks/tasks.json'] : undefined);
    expect(plan.split(' ').length).toBeLessThanOrEqual(2);
    expect(await outcomeOfPlan(program, spec, plan)).toEqual(outcome);
  }
  expect(await plainSearch(program, spec, {}, 50 * runs)).toMatchObject({
    complete: false,
  });
});

test('two locked claims with a kill anywhere never both win', async () => {
  const outcomes = await outcomesOf(boardProgram(), claims('locked.ts', 2), 'kill');
  expect([...new Set(outcomes.map(summaryOf))].sort()).toEqual([
    'killed,locked null',
    'killed,locked worker-0',
    'killed,not_pending worker-0',
    'killed,won worker-1',
    'locked,killed null',
    'locked,killed worker-1',
    'locked,won worker-1',
    'not_pending,killed worker-1',
    'not_pending,won worker-1',
    'won,killed worker-0',
    'won,locked worker-0',
    'won,not_pending worker-0',
  ]);
});

test('of two claims that find a dead holder’s lock exactly one wins', async () => {
  const [program, spec] = [boardProgram(), claims('locked.ts', 2, 'die-holding.ts')];
  const { files } = await outcomeOfPlan(program, { ...spec, stages: [] });
  expect(Object.keys(files)).toContainEqual(expect.stringMatching(/^\.tasks\/\.lock\/\d+-/));
  const outcomes = await outcomesOf(program, spec);
  expect(outcomes.map(summaryOf).sort()).toEqual([
    'locked,won worker-1',
    'not_pending,won worker-1',
    'won,locked worker-0',
    'won,not_pending worker-0',
  ]);
});

test('a saved edit of the released lock.ts, which does not await `isDead`, has one winner', async () => {
  const program = boardProgram([
    ['lock.ts', 'isGone, newHolder', 'isDead, isGone, newHolder'],
    ['lock.ts', '(await isGone(holder, me, lock))', 'isDead(holder, me)'],
  ]);
  const outcomes = await outcomesOf(program, claims('locked.ts', 2, 'die-holding.ts'));
  expect(new Set(outcomes.map(winnersOf))).toEqual(new Set([1]));
});

test.each<[string, Edit, string[]]>([
  ['no lock', ['lock.ts', 'await acquire(dir, lock, me);', ''], []],
  [
    'a takeover that removes whatever is in .lock',
    [
      'lock.ts',
      'await unlink(join(lock, holder)).catch(unlessGone);',
      `for (const name of await readdir(lock).catch(unlessGone)) {
        await unlink(join(lock, name)).catch(unlessGone);
      }`,
    ],
    ['die-holding.ts'],
  ],
  [
    'a lock that expires after one wait',
    [
      'lock.ts',
      'await removeDead(lock, holders, me)',
      'waited > 0 && (await release(lock, holders[0]), true)',
    ],
    [],
  ],
])('the search finds two winners with %s', async (_, edit, setup) => {
  const [program, spec] = [boardProgram([edit]), claims('locked.ts', 2, ...setup)];
  const double = (await outcomesOf(program, spec)).find((outcome) => winnersOf(outcome) === 2);
  expect(winnersOf(await outcomeOfPlan(program, spec, double!.plan))).toBe(2);
});
