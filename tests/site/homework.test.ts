// A challenge as homework: its solution stays private, and `check` grades the answers.

import { expect, test } from 'vitest';
import { filesIn } from '../../src/site/files.ts';
import { stepboard } from './command.ts';
import { scratch } from './scratch.ts';

const FS = "import fs from 'node:fs';\n";
const CARELESS = `${FS}fs.writeFileSync('a', 'new');`;
const RIGHT = `${FS}fs.writeFileSync('b', 'new');\nfs.renameSync('b', 'a');`;
const SOLUTION = RIGHT.replaceAll("'b'", "'the-secret'");

function homework(files = {}, stages = ['save.ts']) {
  const run = { id: 'run', title: 'Run', files: { a: 'old.txt' }, stages: ['save.ts'] };
  const challenge = {
    ...{ title: 'Mend', brief: 'Mend it.', file: 'save.ts', hints: [] },
    ...{ solution: 'solution.ts', hideSolution: true },
    trials: [{ ...run, faults: ['kill'], rule: { file: 'rule.ts', title: 'Whole' } }],
  };
  const scenarios = [{ ...run, stages, expect: {} }];
  return scratch({
    'work/lesson.json': { version: 1, title: 'Save', scenarios, challenge },
    'work/old.txt': 'old',
    'work/save.ts': CARELESS,
    'work/solution.ts': SOLUTION,
    'work/rule.ts': "export default ({ files }) => (files.a === '' ? 'It is empty.' : undefined);",
    ...files,
  });
}

test('a hidden solution is in no file of the site', () => {
  const cwd = homework();
  expect(stepboard(cwd, 'build', 'work', '--out', 'site').status).toBe(0);
  const texts = filesIn(`${cwd}/site`).map(([, content]) => `${content}`);
  expect(texts.some((text) => text.includes('It is empty.'))).toBe(true);
  expect(texts.some((text) => text.includes('the-secret'))).toBe(false);
});

test.each([
  [{}, ['solution.ts'], 'would still have the solution'],
  [{ 'work/solution.ts': "import './real.ts';", 'work/real.ts': RIGHT }, undefined, '"real.ts"'],
])('one that would be published all the same is refused', (files, stages, message) => {
  expect(stepboard(homework(files, stages), 'check', 'work').stderr).toContain(message);
});

test('each answer gets its own grade', () => {
  const answers = {
    'right.ts': `\ufeff${RIGHT.replaceAll('\n', '\r\n')}`,
    'careless.ts': CARELESS,
    'broken.ts': '\nconst = 1;',
    'borrowed.ts': "import './solution.ts';",
    'latin.ts': Buffer.from([0xe9]),
  };
  const files = [...Object.keys(answers), 'missing.ts'];
  const { status, stdout } = stepboard(homework(answers), 'check', 'work', '--answer', ...files);
  expect(status).toBe(1);
  expect(stdout.trimEnd().split('\n')).toEqual(
    [
      /^✓ right.ts: It was right in /,
      /^✗ careless.ts: It is empty. \(trial "run", plan "0.write=kill"\)$/,
      /^✗ broken.ts: .*save.ts:2/,
      /^✗ borrowed.ts: .*solution.ts/,
      /^\? latin.ts: .*UTF-8/,
      /^\? missing.ts: There is no such file/,
    ].map((line) => expect.stringMatching(line)),
  );
});

test('an answer that hangs is stopped', () => {
  const cwd = homework({ 'slow.ts': "/(a+)+b/.test('a'.repeat(99));" });
  const args = ['--answer', 'slow.ts', '--seconds', '1', '--json'];
  expect(JSON.parse(stepboard(cwd, 'check', 'work', ...args).stdout)).toEqual([
    { file: 'slow.ts', result: 'undecided', reason: 'It was stopped at the limit of 1 s.' },
  ]);
});
