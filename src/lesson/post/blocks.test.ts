import { describe, expect, test } from 'vitest';
import { blocksOfScenario } from './blocks.ts';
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

describe('a lesson from code blocks', () => {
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
    [{ blocks: [js('// setup')] }, 'No code block is a program'],
    [{ blocks: [js('')], processes: '5' }, 'a number from 1 to 4'],
    [{ blocks: [js('')], processes: '0' }, 'a number from 1 to 4'],
    [{ blocks: [js('')], faults: 'kill, fire' }, '“fire” is not a kind of fault'],
  ])('%j is a mistake', (program, message) => {
    expect(() => lessonOfBlocks(program)).toThrow(message);
  });
});

describe('code blocks from a lesson', () => {
  test('they make the same lesson again', () => {
    const lesson = lessonOfBlocks(POST);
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
    const { program, named } = blocksOfScenario({ scenarios }, scenarios[0], texts);
    expect(program.blocks.map(({ text }) => text)).toEqual([
      '// setup.ts\nc',
      '// lib.ts\n// x.ts\nd',
      'a',
    ]);
    expect(named).toEqual(['setup.ts', 'lib.ts']);
  });
});
