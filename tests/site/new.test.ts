import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { lexer } from 'marked';
import { expect, test } from 'vitest';
import { ROOT, stepboard, writeFiles } from './command.ts';
import { scratch } from './scratch.ts';

const readJson = (...path: string[]) => JSON.parse(readFileSync(join(...path), 'utf8'));

test('starts a course that passes the check, with a schema for editors', () => {
  const cwd = scratch();
  expect(stepboard(cwd, 'new', 'my course').stdout).toContain("npx stepboard check 'my course'");
  expect(stepboard(cwd, 'check', 'my course')).toMatchObject({ status: 0, stderr: '' });
  const { $schema } = readJson(cwd, 'my course/settings/lesson.json');
  expect(readJson(cwd, 'my course/settings', $schema).required).toEqual([
    'version',
    'title',
    'scenarios',
  ]);
});

test('never writes over a file', () => {
  const cwd = scratch({ 'course/lesson.schema.json': '"mine"' });
  expect(stepboard(cwd, 'new', 'course').status).toBe(0);
  writeFiles(cwd, { 'course/settings/lesson.json': '"mine"' });
  expect(stepboard(cwd, 'new', 'course')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('there already'),
  });
  expect(readJson(cwd, 'course/settings/lesson.json')).toBe('mine');
  expect(readJson(cwd, 'course/lesson.schema.json')).toBe('mine');
});

test("drafts a lesson from what an author's file does", () => {
  const cwd = scratch({
    'src/My Log.ts': "import { keep } from './keep.ts';\nawait keep({ a: 1 });",
    'src/keep.ts': `import { writeFile } from 'node:fs/promises';
      export async function keep(data: object) {
        await writeFile('data.json', JSON.stringify(data));
        await writeFile('done.txt', 'yes');
      }`,
  });
  expect(stepboard(cwd, 'new', 'course', '--from', 'src/My Log.ts').status).toBe(0);
  expect(readJson(cwd, 'course/my-log/lesson.json')).toMatchObject({
    focus: 'keep',
    panels: [
      { variable: 'data', view: 'json' },
      { path: 'data.json', view: 'json' },
      { path: 'done.txt', view: 'text' },
    ],
    scenarios: [{ stages: ['../../src/My Log.ts'], expect: { ends: ['returned'] } }],
  });
  expect(stepboard(cwd, 'check', 'course').status).toBe(0);

  writeFiles(cwd, { 'src/My Log.ts': 'throw new Error();' });
  expect(stepboard(cwd, 'check', 'course').status).toBe(1);
});

test('a drafted lesson shows the objects that change, and passes the check', () => {
  const cwd = scratch({
    'queue.js': 'const queue = [];\nfunction add(job) { queue.push({ job }); }\nadd(1);\nadd(2);',
  });
  stepboard(cwd, 'new', 'course', '--from', 'queue.js');
  expect(readJson(cwd, 'course/queue/lesson.json').panels).toMatchObject([
    { view: 'objects', variable: ['queue'] },
  ]);
  expect(stepboard(cwd, 'check', 'course')).toMatchObject({ status: 0, stderr: '' });
});

test('says so when the run that it records fails', () => {
  const cwd = scratch({ 'own.ts': "import fs from 'node:fs';\nfs.readFileSync('data.json');" });
  expect(stepboard(cwd, 'new', 'course', '--from', 'own.ts')).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/fails at own.ts:2 with Error: ENOENT.*starts empty/s),
  });
});

test.each([
  [undefined, /^stepboard: Cannot find own.ts/],
  ['const a = 1;\nmissing(a);', /own.ts:2 with ReferenceError: missing is not defined/],
  ['for (;;);', /meets a limit at own.ts:1/],
  ['export function unused() { return 1; }', /Add a call/],
  ['let a;\nconst = 1;', /own.ts:2/],
  ["import 'left-pad';\nconsole.log(1);", /left-pad/],
])('writes nothing for the file %j', (text, message) => {
  const cwd = scratch(text === undefined ? {} : { 'own.ts': text });
  expect(stepboard(cwd, 'new', 'course', '--from', 'own.ts')).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(message),
  });
  expect(existsSync(join(cwd, 'course'))).toBe(false);
});

test('each figure of the page for authors becomes a lesson that passes the check', () => {
  const page = lexer(readFileSync(join(ROOT, 'lessons/authors.en.md'), 'utf8'));
  const examples = page.filter(
    ({ lang, text }) => lang === 'md live' && !text.includes('```python'),
  );
  const post = `\ufeff${examples.map(({ text }) => text).join('\n\n')}`.replaceAll('\n', '\r\n');
  const cwd = scratch({ 'My post.md': post, 'package.json': { type: 'module' } });
  expect(stepboard(cwd, 'new', 'course', '--from', 'My post.md').stdout).toContain('5 lessons');
  expect(readJson(cwd, 'course/my-post/lesson.json').scenarios[0].expect.ends).toEqual([
    'returned',
  ]);
  expect(readJson(cwd, 'course/my-post-3/lesson.json').scenarios[0].plan).toBe('0.write=kill');
  expect(readJson(cwd, 'course/my-post-5/lesson.json')).toMatchObject({
    watch: ['journal', 'alice', 'bob'],
    rule: { file: 'rule.js' },
    scenarios: [{ title: 'Power cut', expect: { ends: ['killed', 'returned'] } }, { id: 'whole' }],
  });
  expect(stepboard(cwd, 'check', 'course')).toMatchObject({ status: 0, stderr: '' });
});

test.each([
  ['No figure.', /has no <step-board>/],
  ['<step-board faults="fire">\n\n```js\na();\n```\n\n</step-board>', /figure 1: “fire”/],
  ['<step-board>\n\n```js\nconst = 1;\n```\n\n</step-board>', /main.js:1/],
])('writes nothing for the post %j', (post, message) => {
  const cwd = scratch({ 'post.md': post });
  const { status, stderr } = stepboard(cwd, 'new', 'course', '--from', 'post.md');
  expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
  expect(existsSync(join(cwd, 'course'))).toBe(false);
});
