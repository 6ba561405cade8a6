// What a real machine leaves to chance, and the ways in which its disk can be unkind.

import { describe, expect, test } from 'vitest';
import { run } from '../../src/machine/run.ts';
import type { FoundOutcome, SearchOptions } from '../../src/trace/outcome.ts';
import { verdictOf } from '../../src/trace/verdict.ts';
import {
  outcomeOfPlan,
  programOf,
  repositoryFile,
  scriptOf,
  together,
} from '../machine/programs.ts';
import { finishedSearch } from './every-outcome.ts';

const programNamed = (file: string) =>
  programOf({ [file]: repositoryFile(`tests/explore/cases/${file}`)! });

function searchOf(file: string, { recovers = false, processes = 1, ...options } = {}) {
  const spec = { stages: together(processes, file), recover: recovers ? { file } : undefined };
  return finishedSearch(programNamed(file), spec, options as SearchOptions);
}

const resultsOf = async (...args: Parameters<typeof searchOf>) =>
  (await searchOf(...args)).outcomes;
const lastLines = (results: FoundOutcome[]) =>
  [...new Set(results.map(({ output }) => output.at(-1)!.trim()))].sort();
const codes = (results: FoundOutcome[]) => results.map(({ errors }) => errors.at(-1)?.code);
const alone = { stages: together(1) };

describe('chance', () => {
  test('an inode number is used again, and a file gets a new time', async () => {
    expect(lastLines(await resultsOf('file-identity.mjs'))).toEqual([
      'new inode\nnew time',
      'new inode\nsame time',
      'same inode\nnew time',
      'same inode\nsame time',
    ]);
  });

  test('a slow holder outlasts any number of tries', async () => {
    const results = await resultsOf('gives-up.mjs', { processes: 2 });
    expect(results.map(({ files }) => files.n)).toEqual(['2', '1']);
  });

  test('random values vary, and the verdict says that they were only sampled', async () => {
    const search = await searchOf('lossy.mjs');
    expect(lastLines(search.outcomes)).toEqual(expect.arrayContaining(['80', '90']));
    expect(verdictOf(search, 'en')).not.toMatch(/There are no others/);
  });

  test('long words that chance only chooses between are results of their own', async () => {
    const { outcomes } = await finishedSearch(
      scriptOf("console.log(Math.random() < 0.5 ? 'success' : 'failure');"),
      alone,
    );
    expect(lastLines(outcomes)).toEqual(['failure', 'success']);
  });

  test('two readings of the clock can agree or differ', async () => {
    expect(codes(await resultsOf('name-twice.cjs', { seeds: 3 }))).toEqual([undefined, 'ENOENT']);
  });

  test('a recovery can start much later', async () => {
    expect(codes(await resultsOf('old-lock.cjs', { recovers: true, faults: ['kill'] }))).toContain(
      'EISDIR',
    );
  });

  test('a restart always takes time', async () => {
    expect(codes(await resultsOf('segment.cjs', { recovers: true }))).toEqual([undefined]);
  });

  test('a recovery’s own schedules are tried', async () => {
    expect(lastLines(await resultsOf('replay-order.mjs', { recovers: true }))).toEqual([
      'new',
      'old',
    ]);
  });

  test('a raw listing has no order, and a sorted one pays for no seed', async () => {
    const make = "for (const name of 'ab') sync.mkdirSync(name);";
    const raw = await finishedSearch(
      scriptOf(`${make} console.log(sync.opendirSync('.').readSync().name);`),
      alone,
    );
    expect([lastLines(raw.outcomes), raw.sampled]).toEqual([['a', 'b'], ['listing']]);
    const sorted = await finishedSearch(
      scriptOf(`${make} console.log(sync.readdirSync('.')[0]);`),
      alone,
    );
    expect(sorted).toMatchObject({ runs: 1, seeds: 1, sampled: [] });
  });

  test.each(['crypto.randomUUID()', 'Math.random().toString(36).slice(2)', 'Date.now()'])(
    'a temporary name from %s adds no result',
    async (name) => {
      const save = (text: string) =>
        scriptOf(
          `const name = 'a.' + ${text}; await fs.writeFile(name, 'new'); await fs.rename(name, 'a');`,
        );
      const options: SearchOptions = { faults: ['kill', 'error'] };
      const [fixed, drawn] = await Promise.all(
        ["'tmp'", name].map((text) => finishedSearch(save(text), alone, options)),
      );
      expect(drawn.seeds).toBeGreaterThan(3);
      expect(drawn.outcomes.map(({ plan }) => plan)).toEqual(
        fixed.outcomes.map(({ plan }) => plan),
      );
    },
  );

  test('time passes in a busy wait, and never goes back after it', async () => {
    const program = scriptOf(`const start = Date.now(); while (Date.now() < start + 2000);
      await fs.readdir('.'); console.log(Date.now() - start);`);
    expect((await outcomeOfPlan(program, alone)).output).toEqual(['2000\n']);
  });

  test.each([0, 1, 2, 3, 4])(
    'under seed %i a call is later than the one whose work it sees',
    async (seed) => {
      const program = scriptOf(`
      if (me === '0') { for (let n = 0; n < 99; n++) sync.existsSync('x'); sync.mkdirSync('a'); console.log(performance.now()); }
      else { sync.rmdirSync('a'); console.log(performance.now()); }`);
      const { output } = await outcomeOfPlan(
        program,
        { stages: together(2) },
        `seed=${seed} 0.end`,
      );
      expect(Number(output[1])).toBeGreaterThan(Number(output[0]));
    },
  );

  test('a lock that is made just after another is removed is not older than that', async () => {
    const program = scriptOf(`
      if (me === '0') { for (let n = 0; n < 99; n++) sync.existsSync('x'); console.log(Date.now()); sync.unlinkSync('a'); }
      else { sync.mkdirSync('a'); console.log(sync.statSync('a').mtimeMs); }`);
    const { output } = await outcomeOfPlan(
      program,
      { files: { a: '' }, stages: together(2) },
      'seed=2 0.end',
    );
    expect(Number(output[1])).toBeGreaterThan(Number(output[0]));
  });

  test('two orders of independent calls give the same times', async () => {
    const program = scriptOf(
      "await fs.writeFile(me, ''); console.log(performance.now(), (await fs.stat(me)).mtimeMs);",
    );
    const [first, second] = await Promise.all(
      ['0.end', '1.end'].map((plan) =>
        outcomeOfPlan(program, { stages: together(2) }, `seed=9 ${plan}`),
      ),
    );
    expect(first).toEqual(second);
  });

  test.each(['seed=', 'seed=-1', 'seed=1 seed=2'])('the plan %s is refused', async (plan) => {
    await expect(run(scriptOf(''), { ...alone, plan })).rejects.toThrow(/a seed|one seed/);
  });
});

describe('the disk', () => {
  test('a kill falls between the pages of a write', async () => {
    const results = await resultsOf('killed-in-a-write.cjs', { faults: ['kill'] });
    const lengths = new Set(results.map(({ files }) => files.log?.length));
    expect(lengths).toEqual(new Set([undefined, 0, 4096, 8192, 12288, 16384, 20000]));
  });

  test('a tail holds stale bytes', async () => {
    const printed = lastLines(
      await resultsOf('stale-bytes.cjs', { recovers: true, faults: ['power'] }),
    );
    expect(printed.filter((hex) => hex && hex !== Buffer.from('b=2').toString('hex'))).toHaveLength(
      1,
    );
  });

  test('a short append is torn at every byte', async () => {
    const search = await searchOf('torn-number.cjs', { recovers: true, faults: ['power'] });
    expect(lastLines(search.outcomes)).toEqual(['', '1', '10', '100', 'undefined']);
    expect(search.triedEveryCut).toBe(true);
  });

  test.each([
    ['power', 600],
    ['kill', 50_000],
  ])('a long one is only sampled for %s, and the search says so', async (fault, length) => {
    const program = scriptOf(
      `if (me) sync.appendFileSync('a', 'x'.repeat(${length})); else await fs.readFile('a').catch(() => {});`,
    );
    const search = await finishedSearch(
      program,
      { ...alone, recover: { file: 'main.ts' } },
      { faults: [fault] },
    );
    expect(search.triedEveryCut).toBe(false);
  });

  test('a failed sync is reported to each descriptor that was open, once', async () => {
    const file = 'two-descriptors.cjs';
    const both = await outcomeOfPlan(
      programNamed(file),
      { stages: together(1, file) },
      '0.fsync=EIO',
    );
    expect(both.output).toEqual(['EIO\nEIO\n']);
    const program = scriptOf(`const [a, b] = [await fs.open('a', 'w'), await fs.open('a')];
      const tell = (file) => file.sync().then(() => 'ok', ({ code }) => code);
      console.log(await tell(a), await tell(await fs.open('a')), await tell(b), await tell(b), await tell(a));`);
    expect((await outcomeOfPlan(program, alone, '0.fsync=EIO')).output).toEqual([
      'EIO ok EIO ok ok\n',
    ]);
  });

  test('a partial write can be followed by one that succeeds', async () => {
    const program = scriptOf("await fs.writeFile('a', 'whole');");
    expect(await outcomeOfPlan(program, alone, '0.write=partial')).toMatchObject({
      ends: ['returned'],
      files: { a: 'whole' },
    });
  });
});
