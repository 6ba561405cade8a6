// Breaks runs at random as a reader can, twice and with survivors ticked, and checks each sentence
// of the outcome and of the lanes against the run's own data, in both languages.

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { laneCard } from '../../src/figure/race/lane-card.ts';
import { storyOf } from '../../src/figure/race/story.ts';
import { RACE_WORDS } from '../../src/figure/race/words.ts';
import { Code } from '../../src/figure/state/code-to-run.ts';
import { recordRun } from '../../src/figure/state/run.ts';
import { describeOutcome, fileName } from '../../src/figure/words/outcome-words.ts';
import { WORDS } from '../../src/figure/words/words.ts';
import { engineOf } from '../../src/lesson/engine.ts';
import { loadEditions } from '../../src/lesson/load/editions.ts';
import { loadLesson } from '../../src/lesson/load/lesson.ts';
import { createReader } from '../../src/lesson/load/reader.ts';
import { breakagesAt, breakMove, faultPoints } from '../../src/replay/faults.ts';
import { valueAt } from '../../src/replay/history.ts';
import { cursorAt } from '../../src/replay/route.ts';
import { planWith } from '../../src/replay/schedule.ts';
import { withChange } from '../../src/trace/survivors.ts';
import { LANGUAGES } from '../../src/trace/words.ts';

/** A file's bytes once that many moves are made. */
function bytesAfter({ firstPage }, path, moves) {
  const entry = valueAt(firstPage.disk, moves).find((one) => one.path === path);
  return entry && Buffer.from(entry.bytes ?? entry.text).toString('latin1');
}

function bytesAtEnd({ trace: { files, bytes } }, path) {
  if (path in bytes) return atob(bytes[path]);
  return path in files ? Buffer.from(files[path]).toString('latin1') : undefined;
}

function checkOutcome(run, words) {
  const { trace, route } = run;
  const { tone, data, facts, ends } = describeOutcome(run, words);
  const faults = trace.moves.filter(({ fault }) => fault);
  const cuts = faults.filter(({ fault }) => fault.kind === 'power');

  const path = route.paths.find((one) => /\w\.\w+$/.test(one));
  const [was, is] = [bytesAfter(run, path, 0), bytesAtEnd(run, path)];
  const isSo = {
    unchanged: is !== undefined && is === was,
    changed: is && was !== undefined && is !== was,
    created: is && was === undefined,
    empty: is === '' && was !== '',
    cut: cuts.some((cut) => bytesAfter(run, path, trace.moves.indexOf(cut)) !== is),
    gone: is === undefined && was !== undefined,
    absent: is === undefined && was === undefined,
  };
  const said = Object.keys(isSo).filter((key) => data.includes(words.files[key](fileName(path))));
  expect(
    said.map((key) => Boolean(isSo[key])),
    data,
  ).toEqual([true]);

  for (const { fault, op } of faults) {
    if (fault.kind === 'error') expect(facts).toContain(words.failedCall(op, fault.code));
    else if (op !== 'end') expect(facts).toContain(`\`${op}\``);
  }
  expect(facts.includes(words.limits.disk)).toBe(false);
  if (facts.includes(words.cleanedUp)) expect(Object.keys(trace.files).join()).not.toContain('tmp');

  for (const { process, sentence, error } of ends) {
    const { end } = trace.processes[process];
    expect(sentence).toBe(words.ends[end.by ?? end.kind]);
    expect(error?.message).toBe(end.error?.message);
  }
  if (tone === 'good') {
    expect([run.complaint, ends.some(({ failed }) => failed)]).toEqual([undefined, false]);
    if (!run.scenario.rule) expect(faults).toEqual([]);
  }
}

/** Gives the kinds of remark that the lanes make. */
function checkLanes(run, language) {
  const words = RACE_WORDS[language];
  const { moves, processes } = run.trace;
  const story = storyOf(run);
  const path = story.shared[0]?.name;
  const shown = { run, cursor: cursorAt(run.route, run.route.final) };
  const lastChange = (process) =>
    moves.findLastIndex((move) => move.process === process && move.changed.includes(path));
  const wrote = (process) => bytesAfter(run, path, lastChange(process) + 1);
  const hasRead = (reader, writer) =>
    moves.some(
      ({ process, op, path: read }, at) =>
        process === reader &&
        op === 'read' &&
        read === path &&
        at > lastChange(writer) &&
        at < lastChange(reader),
    );
  const wasCutAfter = (at) => moves.slice(at).some(({ fault }) => fault?.kind === 'power');

  return [0, 1].flatMap((lane) => {
    const { state, remark } = laneCard({ language, words: WORDS[language] }, shown, story, lane);
    const { end } = processes[lane];
    expect(state).toBe(end.by ?? end.kind);
    if (!remark) return [];
    const [own, other] = [lastChange(lane), lastChange(1 - lane)];
    const [file, name] = [words.theFile, story.lanes.all[1 - lane].name];
    const stands = own >= 0 && wrote(lane) === bytesAtEnd(run, path);
    const isShort = ['short', 'partial'].includes(moves[own]?.fault?.kind);
    const claims = [
      ['saved', words.saved(file), stands && !isShort],
      ['torn', words.torn(file), stands && isShort],
      ['cut', words.cut(file), own >= 0 && !stands && wasCutAfter(own)],
      ['damaged', words.damaged(file), own >= 0 && !stands && wasCutAfter(own)],
      ['lost', words.lost(name), own >= 0 && other > own && (!stands || wrote(0) === wrote(1))],
      ['overwrote', words.overwrote(name), other >= 0 && own > other && !hasRead(lane, 1 - lane)],
      ['undid', words.undid(name), other >= 0 && own > other && hasRead(lane, 1 - lane)],
      ['mixed', words.mixed(name, file), own >= 0 && other >= 0],
    ];
    const [kind, , isSo] = claims.find(([, text]) => text === remark.text) ?? [];
    expect(isSo, `lane ${lane}: ${remark.text}`).toBe(true);
    if (remark.tone === 'good') expect(run.complaint).toBeUndefined();
    return kind;
  });
}

function opened(id, isPython) {
  const reader = createReader();
  const loaded = loadLesson(new URL(`../../lessons/${id}`, import.meta.url).pathname, reader);
  const { lesson, program } = isPython ? loadEditions(loaded, reader)[0] : loaded;
  return { lesson, code: new Code(lesson.sources, engineOf(program), true) };
}

const pick = (list, number) => list[number % list.length];

/** Each fault falls after the one before. A power cut gets some of its changes ticked. */
async function broken(record, plain, faults) {
  let [run, from] = [plain, 0];
  for (const { back, kind, ticks } of faults) {
    const points = faultPoints(run.trace).filter((at) => at >= from);
    if (points.length === 0) break;
    const at = points.at(-1 - (back % points.length));
    const offered = breakagesAt(run.trace, at).filter((one) => one !== 'mend');
    const { plan, moves } = breakMove(run.trace, at, at, ticks ? 'power' : pick(offered, kind));
    [run, from] = [await record(plan), moves];
    for (const tick of ticks ?? []) {
      const { choices = [] } = run.trace.moves[at];
      const change = pick(
        choices.flatMap(({ changes }) => changes),
        tick,
      );
      if (!change) break;
      const survivors = withChange(choices, change.id, true);
      run = await record(planWith(run.trace, at, at, { kind: 'power', survivors }));
    }
  }
  return run;
}

const FAULT = fc.record({
  back: fc.nat(15),
  kind: fc.nat(99),
  ticks: fc.option(fc.array(fc.nat(99), { maxLength: 2 }), { nil: undefined, freq: 2 }),
});

test.each([
  ['save', 'no_sync', []],
  ['log', 'append', []],
  ['full', 'mended', []],
  ['race', 'double_claim', ['saved', 'cut', 'lost', 'overwrote']],
  ['config', 'lowdb_two', ['mixed']],
  ['claim', 'ready', ['lost', 'overwrote'], 'twice in Python'],
])('%s/%s', async (id, name, remarks, python) => {
  const { lesson, code } = opened(id, python);
  let scenario = lesson.scenarios.find((one) => one.id === name);
  if (python) {
    const [[process]] = scenario.spec.stages;
    const stages = [['a', 'b'].map((name) => ({ ...process, name }))];
    scenario = { ...scenario, spec: { ...scenario.spec, stages, plan: '0.read 1.read 0.end' } };
  }
  const record = (plan) => recordRun(code, scenario, plan);
  const plain = await record();
  const seen = new Set();
  const isTruthful = async (faults) => {
    const run = await broken(record, plain, faults);
    for (const language of LANGUAGES) {
      checkOutcome(run, WORDS[language]);
      if (run.concurrent) for (const kind of checkLanes(run, language)) seen.add(kind);
    }
  };
  await fc.assert(fc.asyncProperty(fc.array(FAULT, { minLength: 1, maxLength: 2 }), isTruthful), {
    seed: Number(process.env.SEED ?? 1),
    numRuns: Number(process.env.RUNS ?? (python ? 4 : 14)),
    // No fault, and a power cut at one of the last calls.
    examples: [[[]], [[{ back: 2, ticks: [] }]]],
    unbiased: true,
    endOnFailure: true,
  });
  expect([...seen]).toEqual(expect.arrayContaining(remarks));
});
