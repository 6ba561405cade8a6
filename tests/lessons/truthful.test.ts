// A figure says only what is so of the code on screen, and each Step shows something.

import { expect, test } from 'vitest';
import { describeOutcome } from '../../src/figure/words/outcome-words.ts';
import { sceneOf } from '../../src/figure/state/scene.ts';
import { cardsOf } from '../../src/figure/search/cards.ts';
import { WORDS } from '../../src/figure/words/words.ts';
import { laneCard } from '../../src/figure/race/lane-card.ts';
import { storyOf } from '../../src/figure/race/story.ts';
import { breakMove } from '../../src/replay/faults.ts';
import { navigate } from '../../src/replay/navigate.ts';
import { cursorAt, markedStep } from '../../src/replay/route.ts';
import { figureNamed, IDS, show } from './figures.ts';

/** The edit is typed, and not yet applied. */
async function edited(id, place, path, change) {
  const figure = figureNamed(id);
  await show(figure, place);
  await figure.code.edit();
  figure.code.editor.edits = { [path]: change(figure.code.sourceOf(path).text) };
  return figure;
}

const runOf = (figure) => new Promise((resolve) => figure.act(({ run }) => resolve(run)));

test.each([
  ['a button', (figure) => figure.command('step')],
  ['the timeline', (figure) => figure.goTo(figure.shown.cursor)],
  ['a step number', (figure) => figure.goToStep(2)],
  ['the fault menu', (figure) => figure.pick(0)],
  ['another plan', (figure) => figure.replan('0.rename=EIO')],
  ['another scenario', (figure) => figure.load(figure.scenarios[1])],
])('%s runs an edit that has not been applied', async (_, action) => {
  const printing = (text) => `${text}console.log('mine');`;
  const figure = await edited('claim', {}, 'src/tasks/claim.ts', printing);
  action(figure);
  await figure.jobs.ready;
  expect(figure.shown.run.trace.output[0].text).toBe('mine\n');
});

const endlessRun = async () =>
  runOf(await edited('lock', {}, 'lessons/lock/claim-locked.ts', () => 'for (;;);'));

test('the outcome of a run that meets a limit tells of the disk that it left', async () => {
  const { data } = describeOutcome(await endlessRun(), WORDS.en);
  expect(data).toContain('`tasks.json` is byte for byte');
});

test('the card of a run that meets a limit shows the disk that it left', async () => {
  const run = await endlessRun();
  const { outcomes } = await run.code.engine.explore(run.spec, {});
  expect(outcomes).toMatchObject([{ ends: expect.arrayContaining(['limit']) }]);
  const [{ facts }] = cardsOf(run, outcomes, 'en');
  expect(facts).toContainEqual(
    expect.objectContaining({ name: 'tasks.json', text: expect.stringContaining('rev 5') }),
  );
});

test('cards whose errors read alike name their lines', async () => {
  const twice = "import fs from 'node:fs';\nfs.statSync('.');\nfs.statSync('.');";
  const run = await runOf(await edited('claim', {}, 'lessons/common/claim-run.ts', () => twice));
  const { outcomes } = await run.code.engine.explore(run.spec, { faults: ['error'] });
  const ends = cardsOf(run, outcomes, 'en').map(({ facts }) => facts.find(({ end }) => end)?.end);
  expect(ends.filter((end) => end?.includes('EIO')).sort()).toEqual([
    "threw EIO: i/o error, stat '.' · Line 2",
    "threw EIO: i/o error, stat '.' · Line 3",
  ]);
});

test('no rule judges a run that a limit cut off', async () => {
  const trial = { scenario: 'challenge' };
  const endless = () => 'export function claimTask() { for (;;); }';
  const figure = await edited('claim', trial, 'lessons/claim/challenge/claim.ts', endless);
  const { trace, complaint } = await runOf(figure);
  expect([trace.processes[0].end.kind, complaint]).toEqual(['limit', undefined]);
});

test('a dropped await in the lock challenge shows both wins under its verdict', async () => {
  const { solution, file } = figureNamed('lock').lesson.challenge;
  const unawaited = () => solution.replace(/(await|return) withLock/, 'void withLock');
  const run = await runOf(await edited('lock', { scenario: 'challenge' }, file, unawaited));
  expect(run.complaint.en).toContain('Both are told');
  expect(describeOutcome(run, WORDS.en).ends).toMatchObject([
    { said: 'worker-a claimed run', failed: false },
    { said: 'worker-b claimed run', failed: true },
  ]);
});

test('in the second turn of its loop, `ready` shows no value of the first', async () => {
  const figure = figureNamed('ready');
  await show(figure, { scenario: 'start' });
  const linesWithValues = [];
  while (figure.shown.cursor.step < figure.shown.run.route.final) {
    const { marker, written } = sceneOf(figure.shown);
    const isLoopHead = figure.shown.run.code.lines[marker.file][marker.line - 1].includes('for (');
    if (!isLoopHead) linesWithValues.push(...written.map(({ line }) => line - marker.line));
    figure.command('step');
  }
  expect(Math.max(...linesWithValues)).toBeLessThan(0);
});

test.each(IDS)('%s: each Step moves the mark or makes a move', async (id) => {
  const figure = figureNamed(id);
  for (const scenario of figure.scenarios) {
    const { run } = await show(figure, { scenario: scenario.id });
    const { route, trace } = run;
    const standing = (cursor) => {
      const step = markedStep(route, cursor);
      return [
        trace.steps.frame[step],
        trace.steps.sites[trace.steps.site[step]]?.line,
        cursor.moves,
      ].join();
    };
    for (let cursor = cursorAt(route, route.start); ;) {
      const next = navigate(route, cursor, 'step');
      if (next.step === route.final && !next.atMove) break;
      // A loop on one line stays there, and shows its next turn.
      const turns = trace.steps.site[next.step] <= trace.steps.site[cursor.step];
      if (!turns) expect(standing(next), scenario.id).not.toBe(standing(cursor));
      cursor = next;
    }
  }
});

test('the red line of an honest failure is the write, and not the close after it', async () => {
  const figure = figureNamed('full');
  await show(figure, { scenario: 'mended' });
  figure.command('run');
  const { file, line, state } = sceneOf(figure.shown).marker;
  const text = figure.shown.run.code.lines[file][line - 1].trim();
  expect([text, state]).toEqual(['await file.writeFile(text);', 'failed']);
});

/** What each lane says at the end of the run. */
function remarksOf(run) {
  const shown = { run, cursor: cursorAt(run.route, run.route.final) };
  const model = { language: 'en', words: WORDS.en };
  return [0, 1].map((lane) => laneCard(model, shown, storyOf(run), lane).remark);
}

test('a power cut that undoes the later write leaves the earlier one standing', async () => {
  const figure = figureNamed('race');
  const { trace } = (await show(figure, { scenario: 'double_claim' })).run;
  const at = trace.moves.findLastIndex(({ op, process }) => op === 'fsync' && process === 1);
  const { run } = await show(figure, {
    scenario: 'double_claim',
    plan: breakMove(trace, at, at, 'power').plan,
  });
  expect(run.trace.files['.tasks/tasks.json']).toContain(
    '"owner": "worker-a",\n      "blocked_by": [\n',
  );
  expect(remarksOf(run).map(({ text }) => text)).toEqual([
    'Its write is in the file.',
    'Its write is not in the file: the power cut took it.',
  ]);
});

test.each(['same_task', 'two_tasks'])(
  'in %s, saving the older of two loads loses a write',
  async (trial) => {
    const { file } = figureNamed('lock').lesson.challenge;
    const reloading = (text) =>
      text.replace(
        '() => saveBoard(dir, board)',
        '() => loadBoard(dir).then(() => saveBoard(dir, board))',
      );
    const place = { scenario: 'challenge', trial, plan: '0.read 1.read 0.end 1.end' };
    expect(remarksOf(await runOf(await edited('lock', place, file, reloading)))).toEqual([
      { text: 'Its write is lost: worker-b overwrote it.', tone: 'bad' },
      { text: 'It read a change by worker-a, and still overwrote it.', tone: 'bad' },
    ]);
  },
);

test('the window that damages the settings is not told that all is well', async () => {
  const { run } = await show(figureNamed('config'), { scenario: 'lowdb_two' });
  expect(remarksOf(run)).toEqual([
    { text: 'Its write is mixed with that of window-b in the file.', tone: 'bad' },
    { text: 'Its write is mixed with that of window-a in the file.', tone: 'bad' },
  ]);
});
