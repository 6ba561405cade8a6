// What the figure says of Python programs: locks, and variables that have left their scope.

import { expect, test } from 'vitest';
import { laneCard } from '../../src/figure/race/lane-card.ts';
import { sequenceAt } from '../../src/figure/race/sequence.ts';
import { storyOf } from '../../src/figure/race/story.ts';
import { cardsOf } from '../../src/figure/search/cards.ts';
import { Code } from '../../src/figure/state/code-to-run.ts';
import { atEnd, recordRun } from '../../src/figure/state/run.ts';
import { sceneOf } from '../../src/figure/state/scene.ts';
import { effectOf } from '../../src/figure/words/move-words.ts';
import { describeOutcome } from '../../src/figure/words/outcome-words.ts';
import { WORDS } from '../../src/figure/words/words.ts';
import { explore } from '../../src/explore/explore.ts';
import { record } from '../../src/machine/record.ts';
import { cursorBeforeMove } from '../../src/replay/route.ts';
import { runtimeOf } from './running.ts';

async function runOf(text, spec, panels = []) {
  const runtime = await runtimeOf(text);
  const engine = { record: (spec, watch) => record(runtime, spec, watch) };
  const code = new Code({ 'main.py': { text } }, engine, true);
  return { runtime, run: await recordRun(code, { spec, panels, captions: [] }) };
}

const TWO_LOCKS = `import fcntl, sys
files = [open(name, "w") for name in sys.argv[1:]]
for file in files:
    fcntl.flock(file, fcntl.LOCK_EX)
`;
const stages = [
  [
    { file: 'main.py', name: 'ann', args: ['a', 'b'] },
    { file: 'main.py', name: 'bo', args: ['b', 'a'] },
  ],
];
const model = { language: 'en', words: WORDS.en };

test('in a deadlock, the lanes, the outcome and the card say who waits for whom', async () => {
  const { runtime, run } = await runOf(TWO_LOCKS, { stages, plan: '0.flock 1.flock' });
  const [story, shown] = [storyOf(run), { run, cursor: atEnd(run) }];
  expect(describeOutcome(run, WORDS.en).ends.map(({ sentence }) => sentence)).toEqual([
    'Stuck: it waits for a lock on b, held by bo.',
    'Stuck: it waits for a lock on a, held by ann.',
  ]);
  expect(describeOutcome(run, WORDS.zh).ends[0].sentence).toContain('锁在 bo 手里');
  expect(laneCard(model, shown, story, 0)).toMatchObject({
    state: 'stuck',
    remark: { text: 'Waits for a lock on b, held by bo.', tone: 'bad' },
  });
  const rows = sequenceAt(story, shown, 'en').rows.map(({ lane, text }) => `${lane} ${text}`);
  expect(rows.filter((row) => row.includes('lock')).sort()).toEqual([
    '0 locks a',
    '0 waits for b, locked by bo',
    '1 locks b',
    '1 waits for a, locked by ann',
  ]);
  const { outcomes } = await explore(runtime, run.spec, { seconds: 100 });
  const ends = cardsOf(run, outcomes, 'en').flatMap(({ facts }) => facts.map(({ end }) => end));
  expect(ends).toContain('stuck, waiting for bo');
});

test('a lane waits for a lock only while another holds it', async () => {
  const { run } = await runOf(TWO_LOCKS, { stages, plan: '0.flock2 1.open2 0.end' });
  const { moves } = run.trace;
  const remarkBefore = (at) =>
    laneCard(model, { run, cursor: cursorBeforeMove(run.route, at) }, storyOf(run), 1).remark;
  const opened = moves.findLastIndex(({ op }) => op === 'open');
  const granted = moves.findIndex(({ op, process }) => op === 'flock' && process === 1);
  expect(
    moves.slice(opened, granted).map((_, at) => remarkBefore(opened + at + 1)?.text),
  ).toContain('Waits for a lock on b, held by ann.');
  expect(remarkBefore(granted).text).toMatch(/^About to /);
  expect(effectOf(run.trace, granted, 'en')).toBe('an exclusive lock');
});

test('a variable of a function that has returned keeps its last value', async () => {
  const text = 'def save():\n    cfg = {"a": 1}\n    cfg["a"] += 1\n\nsave()\n';
  const panels = [{ title: 'cfg', view: 'objects', variable: ['cfg'] }];
  const { run } = await runOf(text, { stages: [[{ file: 'main.py' }]] }, panels);
  const [{ now }] = sceneOf({ run, cursor: atEnd(run), page: run.firstPage }).panels;
  expect(now).toMatchObject({ data: { cfg: { a: 2 } }, isOutOfScope: true });
});
