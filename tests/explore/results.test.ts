// Ordinary programs get a verdict, in results that a person can count.

import { describe, expect, test } from 'vitest';
import { explore } from '../../src/explore/explore.ts';
import { programOf, repositoryFile, scriptOf, together } from '../machine/programs.ts';
import { finishedSearch } from './every-outcome.ts';

const sourceOf = (file: string) => repositoryFile(`tests/explore/cases/${file}`)!;
const programFrom = (...files: string[]) =>
  programOf(Object.fromEntries(files.map((file) => [file, sourceOf(file)])));
const alone = { stages: together(1) };

describe('a cut is settled only where it is read', () => {
  test('a large temporary file that nobody opens costs nothing', async () => {
    const program = programFrom('big-save.cjs', 'big-save.rule.mjs');
    const search = await finishedSearch(
      program,
      { stages: together(1, 'big-save.cjs') },
      { faults: ['power'], rule: 'big-save.rule.mjs' },
    );
    expect(search).toMatchObject({ runs: 1, triedEveryCut: true, outcomes: [{ plan: '' }] });
  });

  test('the same save without its sync is caught', async () => {
    const source = sourceOf('big-save.cjs').replace('{ flush: true }', '{}');
    const program = programOf({ 'main.cjs': source, 'rule.mjs': sourceOf('big-save.rule.mjs') });
    const options = { faults: ['power'], rule: 'rule.mjs', stopAtComplaint: true, seconds: 100 };
    const { outcomes } = await explore(program, { stages: together(1, 'main.cjs') }, options);
    expect(outcomes.at(-1)!.complaint).toBe('Torn.');
  });

  test('a journal has two results', async () => {
    const [file, setup, recover] = ['', '.setup', '.recover'].map((part) => `journal${part}.cjs`);
    const spec = { setup: [{ file: setup }], stages: [[{ file }]], recover: { file: recover } };
    const search = await finishedSearch(programFrom(file, setup, recover), spec, {
      faults: ['power'],
    });
    expect(search.outcomes.map(({ output }) => output[1])).toEqual(['70 130\n', '100 100\n']);
    expect(search.triedEveryCut).toBe(true);
    expect(search.outcomes[1].varies).toContain('bank');
  });

  test('a store keeps its puts, and loses one without its sync', async () => {
    async function complaintsOf(store: string) {
      const sources = Object.fromEntries(
        ['puts.recover.mjs', 'puts.rule.mjs'].map((file) => [file, sourceOf(file)]),
      );
      const program = programOf({
        ...sources,
        'store.mjs': store,
        'puts.mjs': sourceOf('puts.mjs').replace('1000', '2'),
      });
      const spec = { stages: together(1, 'puts.mjs'), recover: { file: 'puts.recover.mjs' } };
      const { outcomes } = await finishedSearch(program, spec, {
        faults: ['kill', 'power'],
        rule: 'puts.rule.mjs',
      });
      return new Set(outcomes.flatMap(({ complaint }) => complaint ?? []));
    }
    expect(await complaintsOf(sourceOf('store.mjs'))).toEqual(new Set());
    expect(
      await complaintsOf(sourceOf('store.mjs').replace('await this.wal.datasync();', '')),
    ).toEqual(new Set(['A put is lost.']));
  });

  test('a rule that reads no file is asked once about what was printed', async () => {
    const [file, setup, recover] = ['', '.setup', '.recover'].map((part) => `journal${part}.cjs`);
    const spec = { setup: [{ file: setup }], stages: [[{ file }]], recover: { file: recover } };
    const asked = [];
    const judge = ({ output, ends }) => (asked.push(`${ends} ${output[1]}`), { paths: [] });
    await explore(programFrom(file, setup, recover), spec, { faults: ['power'] }, { judge });
    expect(asked.sort()).toEqual([
      'killed,returned 100 100\n',
      'killed,returned 70 130\n',
      'returned,returned 70 130\n',
    ]);
  });

  test.each([
    "files['d/b']",
    "Object.values(files).find((text) => text.startsWith('n'))",
    "JSON.parse(JSON.stringify(files))['d/b']",
  ])('a rule that reads %s sees it torn', async (reading) => {
    const rule = `export default ({ files }) => (${reading} === 'ne' ? 'Torn.' : undefined);`;
    const program = scriptOf("await fs.mkdir('d'); await fs.writeFile('d/b', 'new');", {
      'rule.ts': rule,
    });
    const { outcomes } = await finishedSearch(program, alone, {
      faults: ['power'],
      rule: 'rule.ts',
    });
    expect(outcomes.map(({ complaint }) => complaint)).toContain('Torn.');
  });

  test('a file is torn as far as it is read, which its first bytes can decide', async () => {
    const body = `
      if (me) sync.writeFileSync('a', 'x'.repeat(2048), { flag: 'r+' });
      else {
        const byteAt = (at) => { const byte = Buffer.alloc(1); sync.readSync(sync.openSync('a'), byte, 0, 1, at); return String(byte); };
        console.log(byteAt(0) === 'x' ? byteAt(600) + byteAt(2000) : '');
      }`;
    const spec = { files: { a: '.'.repeat(2048) }, ...alone, recover: { file: 'main.ts' } };
    const { outcomes, triedEveryCut } = await finishedSearch(scriptOf(body), spec, {
      faults: ['power'],
    });
    expect(new Set(outcomes.map(({ output }) => output[1].trim()))).toEqual(
      new Set(['', '..', '.x', 'x.', 'xx']),
    );
    expect(triedEveryCut).toBe(true);
  });

  test('what the recovery reads only after a second cut is settled for the first too', async () => {
    const program = scriptOf(`
      if (me) sync.appendFileSync('a', 'xy');
      else if (!sync.existsSync('again')) sync.mkdirSync('again'), sync.fsyncSync(sync.openSync('.'));
      else console.log(sync.readFileSync('a', 'utf8'));`);
    const spec = { files: { a: '' }, ...alone, recover: { file: 'main.ts' } };
    const { outcomes } = await finishedSearch(program, spec, { faults: ['power'], maxFaults: 2 });
    expect(outcomes.map(({ output }) => output[1])).toContain('x\n');
  });

  test('with no rule and no recovery, the ways to tear a file are one result that says so', async () => {
    const program = scriptOf(
      "for (const text of ['one', 'two']) sync.appendFileSync('a', text.repeat(999));",
    );
    const { outcomes } = await finishedSearch(
      program,
      { files: { a: '' }, ...alone },
      { faults: ['power'] },
    );
    const torn = outcomes.filter(({ torn }) => torn);
    expect(torn.map(({ ends, torn }) => [ends, torn]).sort()).toEqual([
      [['killed'], ['a']],
      [['returned'], ['a']],
    ]);
  });
});

describe('a waiting loop', () => {
  const lock = (tries: string) => `
    let tries = 0;
    while (!(await fs.mkdir('lock').then(() => true, () => false))) {
      if (++tries > ${tries}) console.log('gave up'), process.exit();
      await sleep(10);
    }
    await fs.appendFile('n', me); await fs.rmdir('lock');`;
  const two = { stages: together(2) };

  test('does not multiply the states of two processes that take a lock three times each', async () => {
    const program = programOf({ 'main.mjs': sourceOf('rounds.mjs').replace('< 5', '< 3') });
    const search = await finishedSearch(program, { stages: together(2, 'main.mjs') });
    expect(search).toMatchObject({ foldsLoops: true, outcomes: [{ files: { n: '6' } }] });
    expect(search.runs).toBeLessThan(100);
  });

  test.each(['2', '3', '200'])('can use up its %s tries', async (tries) => {
    const { outcomes } = await finishedSearch(scriptOf(lock(tries)), two);
    expect(outcomes.map(({ files, output }) => files.n + output.join('').trim()).sort()).toEqual([
      '01',
      '0gave up',
      '10',
      '1gave up',
    ]);
  });

  test('that polls without sleeping ends too', async () => {
    const program = scriptOf(
      "if (me === '0') await fs.mkdir('a'); else while (!sync.existsSync('a'));",
    );
    expect((await finishedSearch(program, two)).outcomes).toHaveLength(1);
  });

  test('that would wait for ever for a dead holder is no pass', async () => {
    // With most of the steps used up, the endless wait soon meets that limit.
    const search = await explore(
      scriptOf(`if (me === '1') for (let n = 0; n < 49e5; n++); ${lock('Infinity')}`),
      two,
      {
        faults: ['kill'],
        seconds: 100,
      },
    );
    expect(search).toMatchObject({ complete: false, reason: 'limit' });
  });

  test('whose count shows later is searched without the assumption', async () => {
    const search = await finishedSearch(scriptOf(`${lock('Infinity')} console.log(tries);`), two);
    expect(search.foldsLoops).toBe(false);
    expect(new Set(search.outcomes.flatMap(({ output }) => output.map(Number)))).toEqual(
      new Set([0, 1, 2, 3]),
    );
  });

  test('that reads a file piece by piece is none', async () => {
    const program =
      scriptOf(`if (me === '0') sync.writeFileSync('a', 'yyyy', { flag: 'r+' }); else {
      const [fd, byte] = [sync.openSync('a'), Buffer.alloc(1)]; let text = '';
      while (sync.readSync(fd, byte)) text += byte; console.log(text); }`);
    const { outcomes } = await finishedSearch(program, { files: { a: 'xxxx' }, ...two });
    expect(outcomes).toHaveLength(5);
  });

  const printedIn = async (body: string, spec: object) =>
    (await finishedSearch(scriptOf(body), spec)).outcomes.map(({ output }) =>
      output.join('').trim(),
    );

  test('that hears something new has learned from it', async () => {
    const body = `const seen = new Set();
      if (me === '1') for (const text of '12') sync.writeFileSync('t', text), sync.renameSync('t', 'n');
      else { for (let n = 0; n < 6; n++) seen.add(sync.readFileSync('n', 'utf8')); console.log([...seen].join('')); }`;
    expect((await printedIn(body, { files: { n: '0' }, ...two })).sort()).toEqual([
      '0',
      '01',
      '012',
      '02',
      '1',
      '12',
      '2',
    ]);
  });

  test('can give up on one answer and wait for ever on another', async () => {
    const body = `if (me === '1') sync.writeFileSync('lock', 'me'), sync.unlinkSync('lock');
      else for (let empty = 0, owner; (owner = await fs.readFile('lock', 'utf8').catch(() => null)) !== null; await sleep(10)) {
        if (owner === '' && ++empty === 5) console.log('stole'), process.exit();
      }`;
    expect(await printedIn(body, { files: { lock: 'me' }, ...two })).toContain('stole');
  });

  test.each(['0', '1'])(
    'gives up in process %s alone, though another asks the same',
    async (one) => {
      const body = `let tries = me === '${one}' ? 5 : Infinity;
      if (me === '2') sync.mkdirSync('ready');
      else while (!sync.existsSync('ready')) --tries ? await sleep(10) : (console.log('gave up'), process.exit());`;
      expect((await printedIn(body, { stages: together(3) })).sort()).toEqual(['', 'gave up']);
    },
  );

  test('does not hide the order of the replies before it', async () => {
    const body = `let order = '';
      if (me === '0') await Promise.all([...'abc'].map((name) => fs.readdir('d').then(() => (order += name))));
      ${lock('Infinity')} console.log(order);`;
    expect(new Set(await printedIn(body, { files: { 'd/file': '' }, ...two })).size).toBe(6);
  });

  test('that gives up while the holder sleeps has a plan that says so', async () => {
    const body = lock('50').replace("await fs.appendFile('n', me);", 'await sleep(100);');
    expect((await printedIn(body, two)).sort()).toEqual(['', 'gave up', 'gave up']);
  });
});
