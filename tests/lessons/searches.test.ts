// What the lessons' prose says that the Search button finds.

import { expect, test } from 'vitest';
import { say } from '../../src/trace/words.ts';
import { lessonNamed } from './lessons.ts';

const DAMAGED = 'The file is neither the old board nor the new.';
const UNDONE = 'The save returned, but the file is the old board.';
const BOTH = 'Both are told that they won.';

async function searchOf(id, scenarioId, ticked?) {
  const { lesson, engine } = lessonNamed(id);
  const { spec, faults, rule } = lesson.scenarios.find((each) => each.id === scenarioId);
  const search = await engine().search(spec, {
    faults: ticked ?? faults,
    rule: rule.file,
  });
  expect(search.complete).toBe(true);
  const complaints = search.outcomes.flatMap(({ complaint }) =>
    complaint ? [say(complaint, 'en')] : [],
  );
  return { outcomes: search.outcomes, complaints };
}

test.each([
  ['save', 'ok', []],
  ['save', 'in_place', [DAMAGED, UNDONE]],
  ['save', 'no_sync', [DAMAGED, UNDONE]],
  [
    'race',
    'lost_update',
    [
      'worker-a won run, but the file does not say so.',
      'worker-b won notes, but the file does not say so.',
    ],
  ],
  ['lock', 'contended', []],
  ['lock', 'holder_killed', []],
  ['lock', 'holder_paused', []],
  ['lock', 'expiring', [BOTH]],
  ['lock', 'paused', [BOTH]],
])('%s, %s: the complaints are %j', async (id, scenario, expected) => {
  const { complaints } = await searchOf(id, scenario);
  expect(new Set(complaints)).toEqual(new Set(expected));
});

test.each([
  ['save', 'ok'],
  ['lock', 'contended'],
])('%s keeps its rule when the reader lets any call fail', async (id, scenario) => {
  const { complaints } = await searchOf(id, scenario, ['error']);
  expect(complaints).toEqual([]);
});

test('two bare claims have three outcomes, and one of them breaks the rule', async () => {
  const { outcomes, complaints } = await searchOf('race', 'manual');
  expect(outcomes).toHaveLength(3);
  expect(complaints).toEqual([BOTH]);
});

test('a power cut before the second sync can leave the new board', async () => {
  const { lesson, engine } = lessonNamed('save');
  const { spec } = lesson.scenarios.find(({ id }) => id === 'power_cut');
  const { files } = await engine().run({ ...spec, plan: `${spec.plan}:.tasks@2` });
  expect(JSON.parse(files['.tasks/tasks.json']).revision).toBe(6);
});

test('the half file that reset wipes still holds the result of check', async () => {
  const { lesson, engine } = lessonNamed('load');
  const { spec } = lesson.scenarios.find(({ id }) => id === 'reset');
  const before = await engine().run({ ...spec, stages: [] });
  expect(before.files['.tasks/tasks.json']).toContain('Looks right');
  expect((await engine().run(spec)).files['.tasks/tasks.json']).not.toContain('Looks right');
});
