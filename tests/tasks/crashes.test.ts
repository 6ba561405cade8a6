// The save under every kill, power cut and failed call.

import { expect, test } from 'vitest';
import type { Runtime } from '../../src/machine/runtime.ts';
import type { RunSpec } from '../../src/trace/spec.ts';
import { outcomeOfPlan } from '../machine/programs.ts';
import { boardProgram, claims, outcomesOf, type Edit } from './searches.ts';

/** What a save can leave: whether it had returned, and which board is on the disk. */
async function remains(program: Runtime, spec: RunSpec, folder = '.tasks'): Promise<string[]> {
  const path = `${folder}/tasks.json`;
  const before = await outcomeOfPlan(program, { ...spec, stages: [] });
  const after = await outcomeOfPlan(program, spec);
  const names = new Map([
    ['', 'empty'],
    [before.files[path], 'old'],
    [after.files[path], 'new'],
  ]);
  const outcomes = await outcomesOf(program, spec, 'kill', 'power', 'error');
  const kinds = outcomes.map(({ output, files }) => {
    return `${output[0] === 'won\n' ? 'saved' : 'stopped'} ${names.get(files[path]) ?? 'torn'}`;
  });
  return [...new Set(kinds)].sort();
}

const SAFE = ['saved new', 'stopped new', 'stopped old'];
const firstSave = (file: string, folder: string) => ({ stages: [[{ file, args: [folder] }]] });

test.each(['bare.ts', 'locked.ts'] as const)(
  'a claim leaves the old board or the new, and the new once it has returned: %s',
  async (file) => {
    expect(await remains(boardProgram(), claims(file, 1))).toEqual(SAFE);
  },
);

test.each([
  ['first.ts', '.tasks'],
  ['first.ts', 'deep/new/folder'],
  ['first-locked.ts', '.tasks'],
])('so does the first save into a new folder: %s %s', async (file, folder) => {
  expect(await remains(boardProgram(), firstSave(file, folder), folder)).toEqual(SAFE);
});

test.each<[string, Edit[], string[]]>([
  ['no file sync', [['save.ts', 'await file.sync();', '']], ['saved empty', 'saved torn']],
  ['no folder sync', [['save.ts', 'await syncFolder(dir);', '']], ['saved old']],
  [
    'no temporary file',
    [
      ['save.ts', 'temporaryFile(dir)', 'target'],
      ['save.ts', "'wx'", "'w'"],
    ],
    ['stopped empty', 'stopped torn'],
  ],
])('the search finds the damage of a save with %s', async (_, edits, damage) => {
  const found = await remains(boardProgram(edits), claims('bare.ts', 1));
  expect(found).toEqual(expect.arrayContaining(damage));
});

test.each([
  ['0.rename=EBUSY 0.rename3=EPERM 0.rename4=EBUSY', 'won\n'],
  [[2, 3, 4, 5, 6, 7].map((nth) => `0.rename${nth}=EPERM`).join(' '), 'save_failed\n'],
])('a rename that is refused for a moment is tried again: %s', async (plan, told) => {
  const { output } = await outcomeOfPlan(boardProgram(), claims('locked.ts', 1), plan);
  expect(output[0]).toBe(told);
});

test('the search finds the loss of a new folder whose parent is not synced', async () => {
  const program = boardProgram([['folder.ts', 'await syncFolder(dirname(at));', '']]);
  expect(await remains(program, firstSave('first.ts', '.tasks'))).toContain('saved old');
});
