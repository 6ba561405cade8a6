import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { lessonSchema } from '../schema.ts';
import { blocksOfScenario } from './blocks-of-lesson.ts';
import { filesOf } from './files.ts';
import { lessonFileOf } from './lesson-file.ts';
import { lessonOfBlocks } from './lesson-of-blocks.ts';

const js = (text) => ({ language: 'js', text });
const textsOf = ({ sources }) =>
  Object.fromEntries(Object.entries(sources).map(([path, { text }]) => [path, text]));

const POST = {
  blocks: [
    { language: 'json', text: '// config.json\n{ "theme": "light" }' },
    { language: 'yaml', text: '# deep/list.yml\n- a\n\n- b\n' },
    js('// setup\nprepare();'),
    { language: 'TypeScript', text: '/* save.ts */\nexport {};' },
    js('// TODO\nrun();'),
  ],
  focus: 'save',
  watch: 'config，config.json',
  processes: 'left, right',
  faults: 'power, kill',
};

const ARGUMENT = {
  blocks: [
    js('// main\nrun();'),
    js('// rule\n// Nothing is lost.\nexport default () => {};'),
    js('// recover.js\nmend();'),
    js('// helper.js'),
  ],
  scenarios: 'ready, 受阻，ready (Cut, and torn): end=power:a@only2:700,b@new, failed replace',
  stages: 'main, recover',
};

describe('a lesson from code blocks', () => {
  test.each([POST, ARGUMENT])('is one that the schema allows', (program) => {
    const written = JSON.parse(JSON.stringify(lessonFileOf(filesOf(program.blocks), program)));
    expect(v.parse(lessonSchema, written)).toEqual(written);
  });

  test('gives each named block its role, and each scenario its name and plan', () => {
    const { scenarios } = lessonOfBlocks(ARGUMENT);
    expect(scenarios.map(({ id, title, spec }) => [id, title, spec.plan])).toEqual([
      ['ready', 'ready', undefined],
      ['scenario-2', '受阻', undefined],
      ['scenario-3', 'Cut, and torn', 'end=power:a@only2:700,b@new'],
      ['failed-replace', 'failed replace', undefined],
    ]);
    const env = { SCENARIO: 'ready' };
    expect(scenarios[2]).toMatchObject({
      spec: {
        stages: [[{ file: 'main.js', env }], [{ file: 'recover.js', env }]],
        recover: { file: 'recover.js', env },
      },
      rule: { file: 'rule.js', title: 'Nothing is lost.' },
    });
  });

  test.each([
    [[js('// recover.js'), js("import './recover.js';")], 'main.js'],
    [[js('// main.js'), js("// test.js\nrequire('./main');")], 'test.js'],
    [[js('// recover.js')], 'recover.js'],
    [
      ['# recover.py', 'from recover import mend'].map((text) => ({ language: 'py', text })),
      'main.py',
    ],
  ])('in %j a module has no role', (blocks, file) => {
    const { stages, recover } = lessonOfBlocks({ blocks }).scenarios[0].spec;
    expect([stages, recover]).toEqual([[[{ file }]], undefined]);
  });

  test('names the files, and sorts them into data, setup and entry', () => {
    const lesson = lessonOfBlocks(POST);
    expect(lesson.scenarios).toMatchObject([
      {
        spec: {
          files: { 'config.json': '{ "theme": "light" }\n', 'deep/list.yml': '- a\n\n- b\n' },
          setup: [{ file: 'setup.js' }],
          stages: [
            [
              { file: 'main.js', name: 'left', args: ['0'] },
              { file: 'main.js', name: 'right', args: ['1'] },
            ],
          ],
        },
        focus: 'save',
        inferPanels: { only: ['config', 'config.json'] },
        faults: ['kill', 'power'],
      },
    ]);
    expect(textsOf(lesson)['save.ts']).toBe('/* save.ts */\nexport {};\n');
  });

  test('the entry is the last program, whatever data or setup follows it', () => {
    const blocks = [js('run();'), js('// setup.js'), js('// data.json\n[]')];
    expect(lessonOfBlocks({ blocks }).scenarios[0].spec).toMatchObject({
      stages: [[{ file: 'main.js' }]],
      files: { 'data.json': '[]\n' },
    });
  });

  test('a byte order mark and CRLF change nothing', () => {
    const blocks = POST.blocks.map((block) => ({
      ...block,
      text: `\uFEFF${block.text.replaceAll('\n', '\r\n')}`,
    }));
    expect(lessonOfBlocks({ ...POST, blocks })).toEqual(lessonOfBlocks(POST));
  });

  test('every kind of fault can be asked for', () => {
    const { scenarios } = lessonOfBlocks({ ...POST, faults: 'pause, kill' });
    expect(scenarios[0].faults).toEqual(['kill', 'pause']);
  });

  test.each([
    [{ blocks: [js('one();'), js('two();')] }, 'Code block 1 needs a name'],
    [{ blocks: [js('run();'), { language: 'json', text: '{}' }] }, 'Code block 2 needs a name'],
    [{ blocks: [js('// ../up.js'), js('run();')] }, 'Code block 1 needs a name'],
    [{ blocks: [js('// main.js'), js('run();')] }, 'Two code blocks are named main.js'],
    [{ blocks: [js('')], stages: 'main, again' }, 'no code block is named “again”'],
    [{ blocks: [js('')], scenarios: 'a, a: 0.open=EIO' }, 'a title of its own'],
    [{ blocks: [js('')], watch: 'a,'.repeat(25) }, 'watch can have at most 24'],
    [{ blocks: [js('// setup')] }, 'No code block is a program'],
    [{ blocks: [js('')], processes: '5' }, 'a number from 1 to 4'],
    [{ blocks: [js('')], processes: '0' }, 'a number from 1 to 4'],
    [{ blocks: [js('')], faults: 'kill, fire' }, '“fire” is not a kind of fault'],
  ])('%j is a mistake', (program, message) => {
    expect(() => lessonOfBlocks(program)).toThrow(message);
  });
});

describe('code blocks from a lesson', () => {
  test.each(['', 'a', 'a\n', 'a\n\n', '\n'])('the data %j comes back exactly', (text) => {
    const lesson = lessonOfBlocks(POST);
    const texts = { ...textsOf(lesson), 'config.json': text };
    const { program } = blocksOfScenario(lesson, lesson.scenarios[0], texts);
    expect(lessonOfBlocks(program).scenarios[0].spec.files['config.json']).toBe(text);
  });

  test('a data file that was removed stays away', () => {
    const lesson = lessonOfBlocks(POST);
    const texts = textsOf(lesson);
    delete texts['config.json'];
    const { program } = blocksOfScenario(lesson, lesson.scenarios[0], texts);
    expect(Object.keys(lessonOfBlocks(program).scenarios[0].spec.files)).toEqual(['deep/list.yml']);
  });

  test.each([POST, ARGUMENT])('they make the same lesson again', (post) => {
    const lesson = lessonOfBlocks(post);
    const { program } = blocksOfScenario(lesson, lesson.scenarios[0], textsOf(lesson));
    expect(lessonOfBlocks(program)).toEqual(lesson);
  });

  test('a file that lacks its name gains a line, and other scenarios’ files are left out', () => {
    const scenario = (setup, file) => ({
      spec: { setup: [{ file: setup }], stages: [[{ file }]] },
      faults: [],
    });
    const scenarios = [scenario('before.ts', 'main.ts'), scenario('before.ts', 'other.ts')];
    const texts = { 'main.ts': 'a', 'other.ts': 'b', 'before.ts': 'c', 'lib.ts': '// x.ts\nd' };
    const { program, named } = blocksOfScenario({ scenarios, sources: {} }, scenarios[0], texts);
    expect(program.blocks.map(({ text }) => text)).toEqual([
      '// setup.ts\nc',
      '// lib.ts\n// x.ts\nd',
      'a',
    ]);
    expect(named).toEqual(['setup.ts', 'lib.ts']);
  });
});
