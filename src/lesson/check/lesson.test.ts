import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { sample, sampleLesson, sampleText } from '../../../tests/site/sample.ts';
import { scratch } from '../../../tests/site/scratch.ts';
import { loadCourse, loadLessons } from '../load/course.ts';
import { withEditions } from '../load/editions.ts';
import { createReader } from '../load/reader.ts';
import { CourseError } from '../mistakes.ts';
import { checkLesson } from './lesson.ts';
import { checkPageLinks, checkStory } from './links.ts';

describe('the built-in course', () => {
  const reader = createReader();
  const course = loadCourse('lessons', reader);
  const { lessons } = course;

  test('has no link that leads nowhere', async () => {
    expect([...checkPageLinks(course, reader), ...(await checkStory(course))]).toEqual([]);
  });

  test.each(lessons.flatMap(withEditions).map((loaded) => [loaded.lesson.id, loaded] as const))(
    '%s',
    async (_, loaded) => {
      expect(await checkLesson(loaded)).toEqual([]);
      expect(loaded.lesson.languages).toEqual(['en', 'zh']);
    },
  );

  test('has three lessons and the playground in Python too', () => {
    const ids = lessons.flatMap(({ editions }) => editions).map(({ lesson }) => lesson.id);
    expect(ids).toEqual(['create-python', 'claim-python', 'complete-python', 'playground-python']);
  });

  test('shows the library under its own path, byte for byte', () => {
    const { sources } = lessons.find(({ lesson }) => lesson.id === 'claim')!.lesson;
    expect(Buffer.from(sources['src/tasks/claim.ts'].text)).toEqual(
      reader.bytes('src/tasks/claim.ts'),
    );
  });
});

/** What `check` prints for the sample lesson with those files changed. */
async function complaints(changes: Record<string, unknown>) {
  const reader = createReader();
  const { lessons, mistakes } = loadLessons(join(scratch(sample(changes)), 'course'), reader);
  for (const loaded of lessons) mistakes.push(...(await checkLesson(loaded)));
  return mistakes.length > 0 ? new CourseError(mistakes).message : '';
}

/** Sets one field of lesson.json, named as `scenarios.0.plan`. */
function set(field: string, value: unknown) {
  const lesson = sampleLesson();
  const keys = field.split('.');
  keys.slice(0, -1).reduce((inner, key) => inner[key], lesson)[keys.at(-1)!] = value;
  return { 'lesson.json': lesson };
}

const rule = (code: string) => ({
  ...set('rule', { file: 'rule.ts', title: 'Whole' }),
  'rule.ts': `export default ${code};`,
});

const prose = (text: string) => ({ 'en.md': `First.\n\n${text}\n` });

test('the first lesson of a new course is right', async () => {
  expect(await complaints({})).toBe('');
});

test('files saved with a byte order mark and CRLF are right too', async () => {
  const names = ['lesson.json', 'en.md', 'main.ts', 'settings.ts'];
  const saved = names.map((name) => [name, `\uFEFF${sampleText(name).replaceAll('\n', '\r\n')}`]);
  expect(await complaints(Object.fromEntries(saved))).toBe('');
});

test.each([
  [
    set('scenarios.0.expect.ends', ['threw']),
    /lesson.json:\d+ {2}scenarios\[0\].expect.ends\n.*\["returned"\]/,
  ],
  [set('scenarios.0.expect.ends', ['returned', 'returned']), /scenarios\[0\].expect.ends/],
  [set('scenarios.0.expect.prints', ['Lost']), /expect.prints\[0\]\n.*"Saved.\\n"/],
  [
    set('scenarios.0.expect.files', { 'settings.json': { theme: 'x' } }),
    /theme is "dark", not "x"/,
  ],
  [set('scenarios.0.expect.files', { 'sett*': null }), /The run leaves "settings.json"/],
  [set('scenarios.0.expect.files', { './settings.json': null }), /The run leaves "settings.json"/],
  [set('scenarios.0.expect.files', { '/work': null }), /The run leaves "settings.json"/],
  [set('scenarios.0.expect.files', { other: '' }), /no such file/],
  [set('scenarios.1.expect.files', { 'settings.json': {} }), /not JSON/],
  [set('scenarios.0.expect.unchanged', ['settings.json']), /The run changes "settings.json"/],
  [set('scenarios.0.expect.unchanged', ['setings.json']), /no such file/],
  [set('scenarios.1.plan', '0.rename=kill'), /scenarios\[1\].plan\n.*rename/],
  [set('scenarios.1.plan', '???'), /scenarios\[1\].plan\n/],
  [set('scenarios.1.id', 'saved'), /scenarios\[1\].id\n.*taken/],
  [set('scenarios.1.id', 'challenge'), /scenarios\[1\].id\n.*taken/],
  [set('scenarios.0.stages', ['mian.ts']), /scenarios\[0\].stages\[0\]\n.*no file "mian.ts"/],
  [set('scenarios.0.files', { a: 'gone.json' }), /scenarios\[0\].files.a\n.*no file "gone.json"/],
  [set('focus', 'change'), /focus\n.*never calls "change".*"changeSetting"/],
  [set('panels.0.variable', 'setting'), /panels\[0\]\n.*no variable "setting".*"settings"/],
  [set('panels.0.in', 'other'), /panels\[0\]\n.*no function "other"/],
  [set('panels.1.path', 'config.json'), /panels\[1\]\n.*never has "config.json"/],
  [set('captions.0.at', 'await load'), /captions\[0\].at\n.*No line/],
  [set('captions.0.at', 'Changes one setting'), /captions\[0\]\n.*No step can fall/],
  [set('captions.0.file', 'main.ts'), /captions\[0\].at\n.*No line of "main.ts"/],
  [set('captions.2.outcome', 'finished'), /captions\[2\]\n.*Nothing ends as "finished"/],
  [set('prediction.scenario', 'gone'), /prediction.scenario\n.*saved, killed/],
  [set('prediction.scenario', 'saved'), /prediction.options\n.*No option holds/],
  [set('prediction.options.0.expect', { ends: ['killed'] }), /Options 0 and 1 hold/],
  [set('rule', { file: 'main.ts', title: 'Whole' }), /rule.file\n.*default export/],
  [rule('(outcome) => outcome.nothing.length'), /lesson.json:\d+ {2}rule\n.*rule.ts failed/],
  [rule(`() => 'Bad.'`), /lesson.json:\d+ {2}rule\n.*rejects every outcome.*Bad/],
  [
    { 'main.ts': "import './settings.ts'; for (;;);" },
    /scenarios\[0\]\n.*meets a limit at main.ts:1/,
  ],
  [rule('() => true'), /lesson.json:\d+ {2}rule\n.*must return a complaint as text/],
  [
    { ...set('recover', 'next.ts'), 'next.ts': "\nfetch('a');" },
    /scenarios\[0\]\n.*next.ts:2: fetch is not available/,
  ],
  [{ 'settings.ts': 'export const a = 1;\nconst = 2;' }, /settings.ts:2\n/],
  [{ 'main.ts': "\nimport './gone.ts';" }, /main.ts:2\n.*gone.ts/],
  [{ 'main.ts': Buffer.from('// é', 'latin1') }, /main.ts\n.*UTF-8/],
  [prose('[a](#scenario=gone)'), /en.md:3\n.*no scenario "gone"/],
  [prose('[a](#scenario=killed&at=console.log)'), /en.md:3\n.*never steps/],
  [prose('[a](#show=outcome)'), /en.md:3\n.*does not draw "outcome" at this step/],
  [prose('[a](#step=end&show=outcome,settings.json:gone)'), /draw "settings.json:gone".*"theme"/],
  [prose('[a](#plan=0.rename)'), /en.md:3\n.*rename/],
  [prose('[a](#senario=saved)'), /en.md:3\n.*moves nothing/],
  [prose('![a](gone.png)'), /en.md:3\n.*no file "gone.png"/],
  [prose('[a](javascript:alert(1))'), /en.md:3\n.*cannot link/],
  [prose('<!-- figure -->\n\n<!-- figure -->'), /placed twice/],
])('mistake %# is named with its place', async (changes, message) => {
  expect(await complaints(changes)).toMatch(message);
});

test('a link between pages leads to a lesson, an edition or a guide', () => {
  const editions = [
    { id: 'one', title: 'One' },
    { id: 'two', title: 'Two', replace: { Saved: 'Kept' } },
  ];
  const links = '[a](../settings/) [b](../settings-two/) [c](../about/)\n\n[d](../gone/)';
  const cwd = scratch({
    ...sample({ ...set('editions', editions), 'en.md': links }),
    'course/course.json': { guides: [{ id: 'about', title: 'About' }] },
    'course/about.en.md': links,
  });
  const reader = createReader();
  const message = expect.stringContaining('no lesson "gone"');
  expect(checkPageLinks(loadCourse(join(cwd, 'course'), reader), reader)).toEqual([
    { file: join(cwd, 'course/settings/en.md'), line: 3, message },
    { file: join(cwd, 'course/about.en.md'), line: 3, message },
  ]);
});

test('a rule is right if only a search finds an outcome that it accepts', async () => {
  const changes = rule(`({ errors }) => (errors[0] ? undefined : 'No error.')`);
  changes['lesson.json'].faults = ['error'];
  expect(await complaints(changes)).toBe('');
});

describe('a challenge', () => {
  const RULE = `export default ({ files }) => (files['settings.json'] ? undefined : 'Empty.');`;
  const MENDED = sampleText('settings.ts')
    .replace('readFile,', 'readFile, rename,')
    .replace(
      "writeFile('settings.json', changed)",
      "writeFile('new', changed); await rename('new', 'settings.json')",
    );
  const { files, stages } = sampleLesson().scenarios[0];
  const trial = { id: 'kill', title: 'Kill', files, stages, faults: ['kill'] };
  const challenge = (rule: string, solution: string) => ({
    'rule.ts': rule,
    'solution.ts': solution,
    ...set('challenge', {
      title: 'Mend it',
      brief: 'Survive a kill.',
      file: 'settings.ts',
      solution: 'solution.ts',
      hints: [],
      trials: [{ ...trial, rule: { file: 'rule.ts', title: 'Whole' } }],
    }),
  });

  test('is right when its start fails and its solution passes', async () => {
    expect(await complaints(challenge(RULE, MENDED))).toBe('');
  });

  test('is wrong when its solution fails', async () => {
    const found = await complaints(challenge(RULE, sampleText('settings.ts')));
    expect(found).toMatch(/challenge.solution\n.*Empty\./);
  });

  test('is wrong when its start passes', async () => {
    const found = await complaints(challenge('export default () => undefined;', MENDED));
    expect(found).toMatch(/challenge.file\n.*passes/);
  });

  test('blames a syntax error in the solution on that file', async () => {
    expect(await complaints(challenge(RULE, '\nconst = 1;'))).toMatch(/solution.ts:2\n/);
  });
});
