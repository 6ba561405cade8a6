// Outcomes that are easy to lose when choices are left out, and that random programs seldom have.

import { expect, test } from 'vitest';
import { agreedOutcomes } from '../../tests/explore/every-outcome.ts';
import { outcomeOfPlan, scriptOf, together } from '../../tests/machine/programs.ts';
import type { SearchOptions } from '../trace/outcome.ts';
import type { RunSpec } from '../trace/spec.ts';
import { explore } from './explore.ts';

const role = (name: string) => ({ file: 'main.ts', args: [name] });

/** What the runs print. The plain search must agree, and each plan must lead to its outcome. */
async function printedBy(body: string, spec: RunSpec, options: SearchOptions = {}) {
  const outcomes = await agreedOutcomes(scriptOf(body), spec, options);
  return outcomes.map(({ output }) => output.join('').trim());
}

const READ = "console.log(await fs.readFile('a', 'utf8').catch(() => 'gone'));";
const linked = { files: { a: 'start' }, setup: [role('setup')], stages: together(2) };
const LINK = "if (me === 'setup') await fs.link('a', 'b');";

test('a file is cut short under a reader after it has lost its name', async () => {
  const body = `if (me === '0') { ${READ} }
    else { const fd = sync.openSync('a', 'r+'); sync.unlinkSync('a'); sync.ftruncateSync(fd, 2); }`;
  expect(await printedBy(body, { files: { a: 'start' }, stages: together(2) })).toContain('st');
});

test('a file is cut short under a reader through its other name', async () => {
  const body = `${LINK} if (me === '0') { ${READ} }
    if (me === '1') { sync.unlinkSync('a'); sync.truncateSync('b', 2); }`;
  expect(await printedBy(body, linked)).toContain('st');
});

test('a file loses its other name between two looks at it', async () => {
  const body = `${LINK} if (me === '1') sync.unlinkSync('b');
    if (me === '0') console.log(sync.statSync('a').nlink, sync.statSync('a').nlink);`;
  expect(await printedBy(body, linked)).toContain('2 1');
});

test('a child sees the effect of a call, and ends before its parent hears of that call', async () => {
  const child = "import fs from 'node:fs'; fs.mkdirSync('up'); console.log(fs.existsSync('go'));";
  const body = `startProgram('child.js').then(({ stdout }) => process.stdout.write(stdout));
    await fs.stat('up'); await fs.mkdir('go'); console.log('made');`;
  const spec = { files: { 'child.js': child }, stages: together(1) };
  expect(await printedBy(body, spec)).toContain('true\nmade\ntrue');
});

test('a recovery is killed after its last call', async () => {
  const body = `if (me === '0') sync.mkdirSync('a');
    else { console.log(sync.existsSync('recovered')); sync.mkdirSync('recovered'); }`;
  const spec = { stages: together(1), recover: role('recover') };
  expect(await printedBy(body, spec, { faults: ['kill'], maxFaults: 2 })).toContain('true');
});

test('a process is paused after its last call', async () => {
  const body = `if (me === '0') sync.mkdirSync('a');
    else if (sync.existsSync('a')) { await sleep(5); try { console.log(process.kill(1000, 0)); } catch {} }`;
  const options: SearchOptions = { faults: ['pause'], wakeups: 0 };
  expect(await printedBy(body, { stages: together(2) }, options)).toContain('true');
});

test('a pause outlasts a process that counts its tries', async () => {
  const body = `if (me === '0') sync.rmSync('lock');
    else for (let tries = 1; sync.existsSync('lock'); tries++) {
      if (tries === 30) console.log('taken over'), process.exit();
      await sleep(100);
    }`;
  const [program, spec] = [scriptOf(body), { files: { lock: '' }, stages: together(2) }];
  const { complete, outcomes } = await explore(program, spec, { faults: ['pause'], seconds: 100 });
  expect([complete, outcomes.map(({ output }) => output[1])]).toEqual([true, ['', 'taken over\n']]);
  const { plan, ...outcome } = outcomes[1];
  expect(await outcomeOfPlan(program, spec, plan)).toEqual(outcome);
});

test('a search with a pause ends, though a process would poll for ever', async () => {
  const body = `if (me === '0') sync.rmSync('lock'); else while (sync.existsSync('lock')) await sleep(100);`;
  const spec = { files: { lock: '' }, stages: together(2) };
  const search = await explore(scriptOf(body), spec, { faults: ['pause'], seconds: 100 });
  expect([search.complete, search.outcomes.length]).toEqual([true, 1]);
});

test('the clock is read before a timer that only some schedules set', async () => {
  const body = `if (me === '0') sync.mkdirSync('a'), console.log(Date.now() % 1000);
    else if (sync.existsSync('a')) await sleep(7);`;
  expect((await printedBy(body, { stages: together(2) })).sort()).toEqual(['0', '7']);
});

test('a pause moves the clock of a program that has no timer', async () => {
  const body = `sync.existsSync('a'); if (me === '0') console.log(new Date().getUTCFullYear());`;
  expect(await printedBy(body, { stages: together(2) }, { faults: ['pause'] })).toContain('2026');
});

test('a process is killed at a reading of a clock that stands still', async () => {
  const body = `if (me === '0') console.log('before'), Date.now(), console.log('after');`;
  expect(await printedBy(body, { stages: together(2) }, { faults: ['kill'] })).toContain('before');
});

test('a call into a folder comes before the mkdir, though it was first seen to succeed', async () => {
  const body = `sync.existsSync(me);
    if (me === '0') sync.mkdirSync('d');
    else await fs.mkdir('d/e').catch(({ code }) => console.log(code));`;
  expect(await printedBy(body, { stages: together(2) })).toContain('ENOENT');
});

test('a folder is moved away between two calls that pass through it', async () => {
  const body = `if (me === '1') sync.renameSync('d', 'e');
    else sync.mkdirSync('d/a'), await fs.mkdir('d/b').catch(({ code }) => console.log(code));`;
  const spec = { files: { 'd/file': '' }, stages: together(2) };
  expect(await printedBy(body, spec)).toContain('ENOENT');
});

test('the mode of an open file changes between two looks at it under its new name', async () => {
  const body = `const mode = () => (sync.statSync('b').mode & 0o777).toString(8);
    if (me === '0') sync.fchmodSync(sync.openSync('a'), 0o600);
    else sync.renameSync('a', 'b'), console.log(mode(), mode());`;
  expect(await printedBy(body, { files: { a: '' }, stages: together(2) })).toContain('644 600');
});

test('a file that is moved by its reader and then by a writer is read between two writes', async () => {
  const body = `if (me === '0') {
      const fd = sync.openSync('a'); sync.renameSync('a', 'b'); console.log(sync.fstatSync(fd).size);
    } else sync.renameSync('b', 'c'), sync.truncateSync('c', 1), sync.truncateSync('c', 2);`;
  expect(await printedBy(body, { files: { a: '' }, stages: together(2) })).toContain('1');
});

test('two reads of one handle have their effects in one order and their replies in the other', async () => {
  const body = `const file = await fs.open('a');
    for (const name of 'xy') file.read(Buffer.alloc(1)).then(({ buffer }) => process.stdout.write(name + buffer));`;
  expect((await printedBy(body, { files: { a: '12' }, stages: together(1) })).sort()).toEqual([
    'x1y2',
    'x2y1',
    'y1x2',
    'y2x1',
  ]);
});

test('the order of two replies shows only much later, beside another process', async () => {
  const body = `let last;
    if (me === '0') await Promise.all(['x', 'y'].map((name) => fs.readdir('d').then(() => (last = name))));
    if (me === '1') sync.mkdirSync('a');
    else console.log(sync.existsSync('d') && sync.existsSync('a') ? last : '');`;
  const printed = await printedBy(body, { files: { 'd/file': '' }, stages: together(2) });
  expect(printed.sort()).toEqual(['', 'x', 'y']);
});
