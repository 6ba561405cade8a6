// The bounds of a search, its rule, and what it says when it is cut short.

import { describe, expect, test, vi } from 'vitest';
import { outcomeOfPlan, scriptOf, together } from '../../tests/machine/programs.ts';
import { run } from '../machine/run.ts';
import { verdictOf } from '../trace/verdict.ts';
import { explore } from './explore.ts';

const COUNTER = `
  const count = Number(await fs.readFile('count', 'utf8'));
  await fs.writeFile(me, String(count + 1));
  await fs.rename(me, 'count');`;
const counting = { files: { count: '0' }, stages: together(2) };
const alone = { stages: together(1) };

test('lists each outcome once, with a short plan and its bounds', async () => {
  const search = await explore(scriptOf(COUNTER), counting, {});
  expect(search).toMatchObject({ complete: true, bounds: { faults: [], wakeups: 2 } });
  expect(search.outcomes.map(({ files, plan }) => [files.count, plan])).toEqual([
    ['2', '0.end'],
    ['1', ''],
  ]);
});

test('a printed error is the same in a search and in the run of its plan', async () => {
  const program = scriptOf(`console.log(new Error('early'));
    await fs.mkdir('lock').catch((error) => console.log(error.stack));`);
  const spec = { stages: together(2) };
  const { outcomes } = await explore(program, spec, {});
  expect(outcomes[0].output).toEqual([
    'Error: early\n    at /work/main.ts:1\n',
    "Error: early\n    at /work/main.ts:1\nError: EEXIST: file already exists, mkdir 'lock'\n",
  ]);
  for (const { plan, ...outcome } of outcomes) {
    expect(await outcomeOfPlan(program, spec, plan)).toEqual(outcome);
  }
});

test('puts no fault into a plan that can do without', async () => {
  const program = scriptOf(`${COUNTER} await fs.unlink('other').catch(() => {});`);
  const { outcomes } = await explore(program, counting, { faults: ['error'] });
  const unharmed = outcomes.filter(({ ends }) => !ends.includes('threw'));
  expect(unharmed.map(({ plan }) => plan.includes('='))).toEqual([false, false]);
});

test.each([0, 1, 2, 3])('fires at most %i timers of a process early', async (wakeups) => {
  const program = scriptOf(`
    if (me === '0') await fs.mkdir('done');
    else {
      let waits = 0;
      do await sleep(10), waits++;
      while (!(await fs.readdir('.')).length);
      console.log(waits);
    }`);
  const search = await explore(program, { stages: together(2) }, { wakeups });
  const waits = search.outcomes.map(({ output }) => Number(output[1]));
  expect(search.complete).toBe(true);
  expect(Math.max(...waits)).toBe(wakeups + 1);
});

test.each([
  ['', 'There are no others in any run with no faults.', '在没有故障的所有运行中，没有别的结果。'],
  [
    'await sleep(1);',
    /^There are no others in runs with no faults, within the search’s bounds. Each process could have 2 early timers[^.]*.$/,
    /^在搜索的范围内，没有故障的运行没有别的结果。每个进程至多有 2 个定时器[^。]*。$/,
  ],
  [
    'Math.random();',
    /^No others turned up .* only sampled. The program depends on random values. .* with 21 seeds.$/,
    /抽样试过。程序依赖随机值。.*21 个种子/,
  ],
])('a verdict names only the bounds that the program meets: %j', async (body, en, zh) => {
  const search = await explore(scriptOf(COUNTER + body), counting, {});
  expect(verdictOf(search, 'en')).toMatch(en);
  expect(verdictOf(search, 'zh')).toMatch(zh);
});

test.each([
  ['its time', 'stats.mtimeMs'],
  ['a copy of it', '({ ...stats }).mtime.getTime()'],
  ['the printed object', 'stats'],
])('tells states apart by a file’s time once a program reads %s', async (_, shown) => {
  const program = scriptOf(`
    if (me === '0') await fs.mkdir('a');
    else if (me === '1') await sleep(7);
    else { const stats = await fs.stat('a'); console.log(${shown}); }`);
  const spec = { stages: [...together(2), [{ file: 'main.ts' }]] };
  const { outcomes } = await explore(program, spec, { seeds: 0 });
  expect(outcomes).toHaveLength(2);
  for (const { plan, ...outcome } of outcomes) {
    expect(await outcomeOfPlan(program, spec, plan)).toEqual(outcome);
  }
});

test('follows a long run that offers no choice', async () => {
  const program = scriptOf("for (let i = 0; i < 3000; i++) await fs.writeFile('f' + i, 'x');");
  const { complete, runs, outcomes } = await explore(program, alone, { seconds: 100 });
  expect([complete, runs, Object.keys(outcomes[0].files).length]).toEqual([true, 1, 3000]);
});

test('does not multiply the calls of processes that keep to their own files', async () => {
  const body = `for (let i = 0; i < 10; i++) {
      await fs.mkdir('logs', { recursive: true });
      await fs.writeFile('logs/' + me + i, String(Date.now()));
    }
    console.log(await fs.mkdir('first').then(() => 'won', () => 'lost'));`;
  const { complete, outcomes } = await explore(
    scriptOf(body),
    { stages: together(4) },
    { seconds: 100, seeds: 2 },
  );
  expect([complete, outcomes.length]).toEqual([true, 4]);
});

test('lets other runs go while it reports progress', async () => {
  const program = scriptOf(COUNTER);
  const ends: string[] = [];
  async function onProgress() {
    const { processes } = await run(scriptOf('Promise.reject(1);'), alone);
    ends.push(processes[0].end.kind);
  }
  const { outcomes } = await explore(program, counting, {}, { onProgress });
  expect(new Set(ends)).toEqual(new Set(['threw']));
  expect(outcomes.flatMap((outcome) => outcome.ends)).toEqual(Array(4).fill('returned'));
});

describe('a rule', () => {
  const searchWith = (rule: string) =>
    explore(scriptOf(COUNTER, { 'rule.ts': rule }), counting, { rule: 'rule.ts' });

  test('marks the outcomes that break it', async () => {
    const { outcomes } = await searchWith(
      "export default ({ files }) => files.count === '2' ? undefined : { en: 'Lost', zh: '丢了' };",
    );
    expect(outcomes.map(({ complaint }) => complaint)).toEqual([
      undefined,
      { en: 'Lost', zh: '丢了' },
    ]);
  });

  test.each([
    ['export default () => JSON.parse("");', 'failed: Unexpected end'],
    ['export default () => { for (;;); };', 'failed: .*steps'],
    ['throw new Error("early");', 'failed: early'],
    ['export const rule = () => {};', 'must export a function'],
    ['export default async () => "late";', 'failed: A rule must return a complaint as text'],
    ['export default () => false;', 'failed: .* It returned false'],
  ])('that is broken fails the search: %s', async (rule, message) => {
    await expect(searchWith(rule)).rejects.toThrow(new RegExp(`The rule rule.ts ${message}`));
  });
});

describe('a run that goes wrong at a limit of the machine is that limit', () => {
  const DEEP = 'const deep = (n) => n && 1 + deep(n - 1);';
  const searchOf = (body: string, rule = "'Broken.'") =>
    explore(
      scriptOf(`const { openSync, truncateSync } = await import('node:fs'); ${DEEP} ${body}`, {
        'rule.ts': `export default () => ${rule};`,
      }),
      { files: { a: '' }, stages: [[{ file: 'main.ts' }]] },
      { rule: 'rule.ts' },
    );

  test.each([
    ['depth', 'deep(3000);'],
    ['disk', "truncateSync('a', 64e6);"],
    ['handles', "for (let n = 0; n < 2000; n++) openSync('a');"],
  ])('%s', async (limit, body) => {
    const caught = `try { ${body} } catch {}`;
    for (const search of [await searchOf(body, 'undefined'), await searchOf(caught)]) {
      expect(search).toMatchObject({ complete: false, reason: 'limit', limit: { limit } });
      expect(search.outcomes.some(({ complaint }) => complaint)).toBe(false);
    }
    expect((await searchOf(caught, 'undefined')).complete).toBe(true);
  });
});

describe('a search that is cut short never reports safety', () => {
  test('when it is cancelled', async () => {
    const controller = new AbortController();
    const controls = { signal: controller.signal, onProgress: () => controller.abort() };
    const search = await explore(scriptOf(COUNTER), counting, {}, controls);
    expect(search).toMatchObject({ complete: false, reason: 'cancelled' });
  });

  test('when its time is up', async () => {
    const search = await explore(scriptOf(COUNTER), counting, { faults: ['kill'], seconds: 0 });
    expect(search).toMatchObject({ complete: false, reason: 'too_large', covered: [-1, -1] });
    expect(verdictOf(search, 'en')).toMatch(/^There may be others/);
  });

  test('when it has no time to list the choices of one run, but still makes that run', async () => {
    const program = scriptOf('for (let i = 1; i <= 40; i++) setTimeout(() => {}, i);');
    // Time is up as soon as the search has begun, and then stands still.
    let now = 0;
    const clock = vi.spyOn(performance, 'now').mockImplementation(() => now);
    const heartbeat = () => void (now = 1001);
    const search = await explore(program, { stages: together(2) }, { seconds: 1 }, { heartbeat });
    clock.mockRestore();
    expect(search).toMatchObject({ reason: 'too_large', covered: [-1], outcomes: [{ plan: '' }] });
  });

  test.each([
    [
      'loops for ever',
      "if (me === '0') await fs.mkdir('a'); else if (!(await fs.readdir('.')).length) for (;;);",
    ],
    ['prints too much', "await fs.readdir('.'); console.log('x'.repeat(600_000));"],
  ])('when one schedule %s', async (_, body) => {
    const [program, spec] = [scriptOf(body), { stages: together(2) }];
    const search = await explore(program, spec, {});
    expect(search).toMatchObject({ complete: false, reason: 'limit', limit: { code: 'limit' } });
    const { plan, ...last } = search.outcomes.at(-1)!;
    expect(last.ends).toContain('limit');
    expect(await outcomeOfPlan(program, spec, plan)).toEqual(last);
  });

  test('when a schedule can starve the process that another polls for, and that counts', async () => {
    const body = `let polls = 0;
      if (me === '0') await fs.mkdir('a'); else while (!(await fs.readdir('.')).length) polls++;
      console.log(polls);`;
    const search = await explore(scriptOf(body), { stages: together(2) }, { seconds: 1 });
    expect(search).toMatchObject({ complete: false, reason: 'too_large', ranOutOf: 'time' });
  });

  test('when its memory is full', async () => {
    const search = await explore(scriptOf(COUNTER), counting, {}, { memoryUsed: () => 5e8 });
    expect(search).toMatchObject({ complete: false, reason: 'too_large', ranOutOf: 'memory' });
  });

  test('when only the steps of all processes together pass the limit', async () => {
    const program = scriptOf('for (let i = 0; i < 3_000_000; i++);');
    const spec = { stages: together(2) };
    expect((await outcomeOfPlan(program, spec)).ends).toContain('limit');
    expect(await explore(program, spec, {})).toMatchObject({ complete: false });
  });

  test('when a run is refused', async () => {
    const program = scriptOf("await fs.mkdir('a').catch(() => fetch('a'));");
    await expect(explore(program, { stages: together(2) }, {})).rejects.toThrow(
      'fetch is not available',
    );
  });

  test('when a program is no function of what it is told', async () => {
    const program = scriptOf(`console.log(Reflect.runs = (Reflect.runs ?? 0) + 1); ${COUNTER}`);
    await expect(explore(program, counting, {})).rejects.toThrow('did something else');
    Reflect.deleteProperty(Reflect, 'runs');
  });
});
