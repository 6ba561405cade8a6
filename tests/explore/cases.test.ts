// Small programs with known outcomes, each of which a simpler model of the machine gets wrong.

import { describe, expect, test } from 'vitest';
import { explore } from '../../src/explore/explore.ts';
import type { Outcome, SearchOptions } from '../../src/trace/outcome.ts';
import { verdictOf } from '../../src/trace/verdict.ts';
import { programOf, repositoryFile, together } from '../machine/programs.ts';
import { everyOutcome } from './every-outcome.ts';

const caseNamed = (name: string) => repositoryFile(`tests/explore/cases/${name}.mjs`)!;

function load(source: string, processes = 1, others = {}) {
  const program = programOf({ 'main.mjs': source, 'setup.mjs': caseNamed('setup'), ...others });
  return {
    program,
    spec: { setup: [{ file: 'setup.mjs' }], stages: together(processes, 'main.mjs') },
  };
}

function outcomesOf(source: string, options: SearchOptions = {}, processes = 1) {
  const { program, spec } = load(source, processes);
  return everyOutcome(program, spec, options);
}

function changed(source: string, from: string, to: string) {
  expect(source).toContain(from);
  return source.replace(from, () => to);
}

const distinct = (outcomes: Outcome[], pick: (outcome: Outcome) => unknown) =>
  [...new Set(outcomes.map(pick))].sort();
const printed = ({ output }: Outcome) => output.join('').trim();

describe('processes', () => {
  test('synchronous calls race', async () => {
    const outcomes = await outcomesOf(caseNamed('sync-counter'), {}, 2);
    expect(distinct(outcomes, ({ files }) => files.count)).toEqual(['1', '2']);
  });

  test('also inside a native callback, and no catch or finally sees a process wait', async () => {
    const source = `import fs from 'node:fs';
      [1].forEach(() => {
        try { fs.writeFileSync('count', String(Number(fs.readFileSync('count', 'utf8')) + 1)); }
        catch { console.log('caught'); }
        finally { console.log('finally'); }
      });`;
    const outcomes = await outcomesOf(source, {}, 2);
    expect(distinct(outcomes, ({ files }) => files.count)).toEqual(['1', '2']);
    expect(distinct(outcomes, printed)).toEqual(['finally\nfinally']);
  });

  test.each(['process.exit(0)', 'throw new Error()'])('a write in flight at %s', async (ending) => {
    const source = changed(caseNamed('exit-with-a-write-in-flight'), 'process.exit(0)', ending);
    expect(distinct(await outcomesOf(source), ({ files }) => files.config)).toEqual(['', 'old']);
  });

  test('a call has its effect before its reply', async () => {
    const outcomes = await outcomesOf(caseNamed('effect-before-reply'));
    expect(distinct(outcomes, (one) => one.errors[0]?.code ?? printed(one))).toEqual([
      'ENOENT',
      'old',
    ]);
  });

  test('replies come in another order than effects', async () => {
    const outcomes = await outcomesOf(`import fs from 'node:fs/promises';
      for (const name of 'ab') fs.mkdir('one').then(() => console.log('made'), () => console.log('late'));`);
    expect(distinct(outcomes, printed)).toEqual(['late\nmade', 'made\nlate']);
  });

  test('a kill falls between an effect and what comes next', async () => {
    const outcomes = await outcomesOf(caseNamed('killed-before-it-answers'), { faults: ['kill'] });
    expect(distinct(outcomes, (one) => `${one.ends} ${one.files.done} ${printed(one)}`)).toEqual([
      'killed old ',
      'killed undefined ',
      'returned old done',
    ]);
  });

  test('a holder ends between the read of its id and the check on it', async () => {
    const outcomes = await outcomesOf(caseNamed('holder-ended'), {}, 2);
    expect(distinct(outcomes, printed)).toEqual(['', 'held by a dead process']);
  });

  test('another process moves before a reading of the clock', async () => {
    const source = `if (process.argv[2] === '0') setTimeout(() => {}, 7); else console.log(Math.floor(performance.now()));`;
    expect(distinct(await outcomesOf(source, {}, 2), printed)).toEqual(['64', '71']);
  });

  test('a call takes time', async () => {
    const outcomes = await outcomesOf(caseNamed('a-call-takes-time'));
    expect(distinct(outcomes, printed)).toEqual(['', 'sleep', 'write']);
  });

  test('random delays fall in any order, and fixed ones that are set together do not', async () => {
    const source = caseNamed('random-delays');
    expect(distinct(await outcomesOf(source), printed)).toEqual(['20', '50', '70']);
    const fixed = 'for (const delay of [30, 10, 20]) setTimeout(() => console.log(delay), delay);';
    expect(distinct(await outcomesOf(fixed), printed)).toEqual(['10\n20\n30']);
  });

  test.each([1, 2, 3])('outcomes that differ in no text are told apart: race %i', async (race) => {
    const [head, ...races] = caseNamed('outcomes-that-differ').split(/^\/\/ They differ.*$/m);
    expect(await outcomesOf(head + races[race - 1], {}, 2)).toHaveLength(2);
  });
});

describe('the disk', () => {
  const power: SearchOptions = { faults: ['power'] };
  const SYNC_FOLDER = "await (await fs.open('.')).sync();";

  test('an append leaves the synced bytes alone', async () => {
    const logs = distinct(await outcomesOf(caseNamed('append'), power), ({ files }) => files.log);
    const tails = (logs as string[]).map((log) => changed(log, 'one\ntwo\nsix\n', ''));
    expect(tails).toEqual(expect.arrayContaining(['', 'ne', '\0\0\0\0', 'new\n']));
  });

  test('a file that is renamed unsynced can be cut short or zero-filled', async () => {
    const outcomes = await outcomesOf(caseNamed('zero-filled'), power);
    expect(distinct(outcomes, ({ files }) => files.config)).toEqual(
      expect.arrayContaining(['old', 'newer', '', 'ne', '\0\0\0\0\0']),
    );
  });

  test('a later write outlives an earlier one, unless a sync comes between', async () => {
    const source = caseNamed('flag-before-data');
    const isTorn = ({ files }) => files.pages.startsWith('1') && files.pages.endsWith('old');
    expect((await outcomesOf(source, power)).some(isTorn)).toBe(true);
    const synced = changed(
      source,
      "await file.write('1'",
      "await file.sync(); await file.write('1'",
    );
    expect((await outcomesOf(synced, power)).some(isTorn)).toBe(false);
  });

  test('a later name outlives an earlier one, unless a sync comes between', async () => {
    const source = caseNamed('names-out-of-order');
    const isAhead = ({ files }) => 'done' in files && 'config' in files;
    expect((await outcomesOf(source, power)).some(isAhead)).toBe(true);
    const synced = changed(source, 'await fs.writeFile', `${SYNC_FOLDER} await fs.writeFile`);
    expect((await outcomesOf(synced, power)).some(isAhead)).toBe(false);
  });

  test('a write can be short, and writeFile then fails', async () => {
    const source = caseNamed('short-write');
    const isCut = (one) => printed(one) === 'saved' && one.files.config !== 'a new setting';
    expect((await outcomesOf(source, { faults: ['error'] })).some(isCut)).toBe(true);
    const whole = await outcomesOf(changed(source, 'file.write(', 'file.writeFile('), {
      faults: ['error'],
    });
    expect(whole.some(isCut)).toBe(false);
    const cut = whole.filter(({ files }) => files['config.tmp'] === 'a new ');
    expect(cut.map(({ errors }) => errors[0]!.code)).toEqual(['ENOSPC']);
  });

  test('a second sync saves nothing that the first one dropped', async () => {
    const isLost = (one) => printed(one) === 'durable' && !one.files.log.includes('new');
    const search = (maxFaults: number) =>
      outcomesOf(caseNamed('sync-retried'), { faults: ['error', 'power'], maxFaults });
    expect((await search(2)).some(isLost)).toBe(true);
    expect((await search(1)).some(isLost)).toBe(false);
  });

  test('readFile takes the size, and reads later', async () => {
    const outcomes = await outcomesOf(caseNamed('read-beside-a-rewrite'), {}, 2);
    expect(distinct(outcomes, printed)).toEqual(['', 'bra', 'brand new', 'old']);
  });

  test('a pause outlives a lease', async () => {
    const source = caseNamed('lease-outlived');
    expect(distinct(await outcomesOf(source, { faults: ['pause'] }, 2), printed)).toContain(
      'two inside',
    );
    expect(distinct(await outcomesOf(source, {}, 2), printed)).toEqual(['']);
  });
});

describe('the search', () => {
  test('finishes with six files in flight', async () => {
    expect(await outcomesOf(caseNamed('six-files-at-once'))).toHaveLength(1);
  });

  test('comes to a lost update among its first runs', async () => {
    const rule = "export default ({ files }) => (files.count === '20' ? undefined : 'Lost.');";
    const { program, spec } = load(caseNamed('ten-increments'), 2, { 'rule.mjs': rule });
    const search = await explore(program, spec, {
      rule: 'rule.mjs',
      stopAtComplaint: true,
      seconds: 100,
    });
    expect(search.reason).toBe('complaint');
    expect(search.runs).toBeLessThan(100);
  });

  test('says how far it got with a thousand unsynced files', async () => {
    const { program, spec } = load(caseNamed('a-thousand-unsynced-files'));
    const stop = new AbortController();
    const onProgress = ({ covered }) => void (covered[0] === 'all' && stop.abort());
    const controls = { signal: stop.signal, onProgress };
    const search = await explore(program, spec, { faults: ['power'], seconds: 100 }, controls);
    expect(verdictOf(search, 'en')).toMatch(/^There may be others: .* every run with no faults\b/);
  });
});
