// What a figure says of a program that no author wrote words for is so, also under a fault.

import { describe, expect, test } from 'vitest';
import type { FigureModel } from '../../src/figure/state/model.svelte.ts';
import { effectOf } from '../../src/figure/words/move-words.ts';
import { describeOutcome } from '../../src/figure/words/outcome-words.ts';
import { describePosition } from '../../src/figure/words/position-words.ts';
import { laneCard, type LaneCard } from '../../src/figure/race/lane-card.ts';
import { sequenceAt } from '../../src/figure/race/sequence.ts';
import { storyOf } from '../../src/figure/race/story.ts';
import { sceneOf } from '../../src/figure/state/scene.ts';
import { cardsOf, type Card } from '../../src/figure/search/cards.ts';
import { describeChange } from '../../src/figure/words/content-words.ts';
import { WORDS } from '../../src/figure/words/words.ts';
import { bytesOf } from '../../src/replay/bytes.ts';
import { cursorBeforeMove } from '../../src/replay/route.ts';
import type { FaultKind } from '../../src/trace/faults.ts';
import { figureNamed, show } from './figures.ts';
import { endOfPost, type Post } from './posts.ts';

const write = (path: string, data = "'1'"): string => `fs.writeFileSync('${path}', ${data});`;
const TWINS = { setup: write('a'), code: "fs.mkdirSync('d'); fs.copyFileSync('a', 'd/a');" };
const TAKEN = { setup: write('a'), code: "fs.openSync('a', 'wx');" };

describe('the outcome', () => {
  test.each<[string, Post, string]>([
    [
      'bytes that read as the same text',
      { setup: write('a', 'Buffer.of(254)'), code: write('a', 'Buffer.of(255)') },
      '`a` has changed.',
    ],
    [
      'the same bytes again',
      { setup: write('a', 'Buffer.of(255)'), code: write('a', 'Buffer.of(255)') },
      '`a` is byte for byte what it was.',
    ],
    ['an empty folder', { code: "fs.mkdirSync('d');", watch: 'd' }, '`d` was created.'],
    [
      'a folder that is emptied',
      { setup: `fs.mkdirSync('d'); ${write('d/a')}`, code: "fs.rmSync('d/a');", watch: 'd' },
      '`d` has changed.',
    ],
    [
      'a folder that is only read',
      { setup: `fs.mkdirSync('d'); ${write('d/a')}`, code: "fs.readdirSync('d');", watch: 'd' },
      '`d` is byte for byte what it was.',
    ],
    ['a link', { code: "fs.symlinkSync('a', 'b');", watch: 'b' }, '`b` was created.'],
    [
      'a file that has no panel',
      { code: write('a') + write('b') + write('c.tmp'), watch: 'a' },
      '`a` was created. Also new: `b`. Left behind: `c.tmp`.',
    ],
    [
      'a lock that is given back',
      { code: `${write('lock')} ${write('a')} fs.unlinkSync('lock');` },
      '`a` was created. Made and removed again: `lock`.',
    ],
    ['two files of one name', TWINS, '`d/a` was created. `a` is byte for byte what it was.'],
    [
      'a kill after a call that failed',
      { ...TAKEN, plan: '0.open=effect 0.open=kill' },
      '`a` is byte for byte what it was. The process was killed just after `open` failed.',
    ],
    [
      'a write that takes half, once',
      { code: write('a', "'12'"), plan: '0.write=partial seed=7' },
      '`a` was created. One `write` took only half of its bytes, and gave no error. Timing, random values and all else that is left to chance came from seed 7.',
    ],
    [
      'a kill between two pages',
      { code: write('a', "'1'.repeat(5000)"), plan: '0.write=torn' },
      '`a` was created. The process was killed in the middle of `write`.',
    ],
    [
      'stale bytes',
      {
        setup: write('a'),
        code: "fs.appendFileSync('a', '23');",
        plan: 'end=power:a@only:3:stale',
      },
      '`a` lost changes in the power cut. The power was cut after the end. Where its new bytes never arrived, `a` holds stale ones.',
    ],
    [
      'a pause of one process among two',
      { code: "fs.statSync('.');", processes: '2', plan: '1.stat=pause' },
      '`B` stood still for a long time before `stat`.',
    ],
  ])('%s', async (_, post, said) => {
    const { data, facts } = describeOutcome((await endOfPost(post)).run, WORDS.en);
    expect(`${data} ${facts}`.trim()).toBe(said);
  });

  test.each([
    [undefined, 'good', '`a` has changed.'],
    ['end=power:a@empty', 'plain', '`a` is left empty.'],
    ['end=power:a@half', 'plain', '`a` lost changes in the power cut.'],
    ['end=power:a@new', 'plain', '`a` has changed.'],
    ['0.write=EIO', 'bad', '`a` is left empty.'],
  ])('under %s it is %s, and leads with the data', async (plan, tone, data) => {
    const { run } = await endOfPost({ setup: write('a'), code: write('a', "'2345'"), plan });
    expect(describeOutcome(run, WORDS.en)).toMatchObject({ tone, data });
  });
});

test('a link that is watched is drawn as one, and not as a missing file', async () => {
  const { run } = await endOfPost({ code: "fs.symlinkSync('a', 'b');", watch: 'b' });
  expect(run.scenario.panels).toMatchObject([{ path: 'b', view: 'folder' }]);
});

test.each([
  ["fs.mkdirSync('b');", 'b/'],
  ["fs.symlinkSync('a', 'b');", 'b → a'],
])('after %s, a panel in a few words is not “Not on the disk”', async (code, said) => {
  const shown = await endOfPost({ code, watch: 'b' });
  const [[panel], [{ now }]] = [shown.run.scenario.panels, sceneOf(shown).panels];
  expect(describeChange(panel, now, undefined, WORDS.en)).toBe(said);
  expect(bytesOf(now)).toBeUndefined();
});

test.each([
  ['a function', 'function save() {\nconst cfg = { a: 1 };\ncfg.a++;\n}\nsave();', { a: 2 }],
  [
    'a loop',
    'for (const a of [1, 5]) {\nconst cfg = { a };\ncfg.a++;\n}\nfs.statSync(".");',
    { a: 6 },
  ],
  ['the last line of a block', '{\nlet cfg = 1;\ncfg++;\n}\nfs.statSync(".");', 2],
])('a variable that was made in %s keeps its last value', async (_, code, cfg) => {
  const [{ now }] = sceneOf(await endOfPost({ code, watch: 'cfg' })).panels;
  expect(now).toMatchObject({ data: { cfg }, isOutOfScope: true });
});

test('a power cut after the end does not come before a call named `end`', async () => {
  const shown = await endOfPost({ code: write('a'), plan: 'end=power' });
  const cursor = cursorBeforeMove(shown.run.route, shown.run.trace.moves.length - 1);
  expect(describePosition({ ...shown, cursor }, WORDS.en).trim()).toBe('Before the power cut');
});

describe('the Disk tab', () => {
  const RETRY = `const fd = fs.openSync('a', 'w'); fs.writeSync(fd, '1');
    try { fs.fsyncSync(fd); } catch {} fs.fsyncSync(fd);`;

  test.each<[Post, string]>([
    [{ code: write('a') }, '1 byte, not yet durable'],
    [{ code: write('a', "'12', { flag: 'as' }") }, '2 bytes'],
    [{ code: RETRY }, 'durable'],
    [{ code: RETRY, plan: '0.fsync=EIO' }, 'no error, but still not durable'],
    [{ ...TAKEN, plan: '0.open=effect' }, 'failed with EEXIST, but the reply is still on its way'],
    [{ code: write('a'), plan: '0.write=effect 0.write=pause' }, 'a long pause before the reply'],
  ])('%j', async (post, effect) => {
    const { trace, firstPage } = (await endOfPost(post)).run;
    const effects = trace.moves.map((_, at) => effectOf(trace, at, 'en', firstPage));
    expect(effects.findLast(Boolean)).toBe(effect);
  });
});

describe('a race', () => {
  const APPEND = "fs.appendFileSync('a', process.argv[2].repeat(2));";

  async function raced(
    plan?: string,
    post: Post = { code: APPEND },
  ): Promise<{ lane: LaneCard; rows: string[] }> {
    const shown = await endOfPost({ ...post, processes: '2', plan });
    const story = storyOf(shown.run);
    const model = { language: 'en', words: WORDS.en } as FigureModel;
    const rows = sequenceAt(story, shown, 'en').rows.map(({ text }) => text);
    return { lane: laneCard(model, shown, story, 1), rows };
  }

  test('an append is not said to write the whole file', async () => {
    expect((await raced()).rows).toEqual(['creates a', 'writes “00”', 'changes it to “0011”']);
  });

  test('a short write is not said to be in the file', async () => {
    const { lane } = await raced('0.end 1.write=short');
    expect(lane.remark).toEqual({ text: 'Only part of its write is in the file.', tone: 'bad' });
  });

  test('bytes that a power cut took are not in the file, though the old ones read alike', async () => {
    const post = { setup: write('a', 'Buffer.of(254)'), code: write('a', 'Buffer.of(255)') };
    expect((await raced('end=power', post)).lane.remark.text).toMatch(/^Its write is not in/);
  });

  test('a power cut is not called a kill', async () => {
    expect((await raced('0.end 1.write=power')).lane.state).toBe('power');
  });

  test('a pause after a write is not put before it', async () => {
    const { rows } = await raced('0.write=effect 0.write=pause');
    expect(rows).toContain('pauses for a long time just after write');
  });
});

describe('the search', () => {
  async function cardsFor(post: Post, faults: FaultKind[]): Promise<Card[]> {
    const { run } = await endOfPost(post);
    return cardsOf(run, (await run.code.engine.explore(run.spec, { faults })).outcomes, 'en');
  }

  test('a card says on which side of a call a kill fell', async () => {
    const cards = await cardsFor({ code: "fs.mkdirSync('d');" }, ['kill']);
    expect(cards.flatMap(({ faults }) => faults)).toEqual([
      'the process is killed at mkdir',
      'the process is killed just after mkdir',
    ]);
  });

  test('files that are torn in many ways are one card that says so', async () => {
    const post = { setup: write('a'), code: "fs.appendFileSync('a', '2345');" };
    const texts = (await cardsFor(post, ['power'])).map(({ facts }) => facts[0].text);
    expect(texts).toContain('torn by the cut, in one of many ways');
  });

  test('a card tells two files of one name apart', async () => {
    const [{ facts }] = await cardsFor(TWINS, []);
    expect(facts.map(({ name }) => name).sort()).toEqual(['a', 'd/a']);
  });
});

test('a file that a script makes before its focus is where the reader starts', async () => {
  const code = `${write('a')} function look() { fs.readFileSync('a'); } look();`;
  const { run } = await endOfPost({ code, focus: 'look', watch: 'a' });
  expect(JSON.stringify(describeOutcome(run, WORDS.en))).toContain('byte for byte');
});

test('a watched variable has the value that its function leaves in it', async () => {
  const code = `function save() {\nconst draft = { n: 1 };\n${write('a', 'JSON.stringify(draft)')}\ndraft.n = 2;\n}\nsave();`;
  const shown = await endOfPost({ code, watch: 'draft, a' });
  expect(sceneOf(shown).panels.map(({ now }) => now.data)).toEqual([{ n: 2 }, { n: 1 }]);
});

test('a recovery and a rule that are added to the playground play their parts', async () => {
  const figure = figureNamed('playground');
  const edits = {
    'recover.ts': "console.log('found');",
    'rule.ts': '// Nothing is found.\nexport default ({ output }) => output.at(-1);',
  };
  await show(figure, { edits });
  figure.code.editor.allowed = true;
  const { run } = await show(figure, { edits });
  expect([run.scenario.rule.title, run.complaint]).toEqual(['Nothing is found.', 'found\n']);
});
