// What plans and faults do to a run.

import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { outcomeOfPlan, scriptOf, together } from '../../tests/machine/programs.ts';
import { build, randomCase } from '../../tests/machine/random-programs.ts';
import type { Fault } from '../trace/faults.ts';
import { parsePlan, planOf } from '../trace/plan.ts';
import type { Trace } from '../trace/trace.ts';
import { run, settle } from './run.ts';

const runLeniently = async (program, spec) => (await settle(program, spec)).trace;

const SAVE = scriptOf(`
  try {
    await fs.writeFile(me, 'new ' + me);
    await fs.rename(me, 'a');
  } catch (error) {
    console.log(error.code);
  } finally {
    console.log('finally');
  }`);
const one = { files: { a: 'old' }, stages: together(1) };
const two = { ...one, stages: together(2) };

const wordsOf = ({ moves }: Trace) => moves.map((move) => planOf([move])).join(' ');

test.each([
  ['', '0.open 1.open 0.write 1.write 0.rename 1.rename'],
  ['1.end', '1.open 1.write 1.rename 0.open 0.write 0.rename'],
  [' 1.write\r\n0.rename ', '1.open 1.write 0.open 0.write 0.rename 1.rename'],
  ['0.write=kill', '0.open 0.write=kill 1.open 1.write 1.rename'],
  ['1.write=power', '1.open 1.write=power'],
])('the plan %j makes its moves, then the oldest call goes first', async (plan, moves) => {
  expect(wordsOf(await run(SAVE, { ...two, plan }))).toBe(moves);
});

test.each([
  ['0.rename=EIO', 'EIO\nfinally\n', 'returned', { 0: 'new 0', a: 'old' }],
  ['0.write=kill', '', 'killed', { 0: '', a: 'old' }],
  ['0.rename=power', '', 'killed', { a: 'old' }],
  ['0.rename=power:.@1,0@half', '', 'killed', { 0: 'ne', a: 'old' }],
  ['end=power', 'finally\n', 'returned', { a: 'old' }],
  ['end=power:.@2,*@empty', 'finally\n', 'returned', { a: '' }],
])('the fault %s falls before its call', async (plan, output, end, files) => {
  expect(await outcomeOfPlan(SAVE, one, plan)).toMatchObject({
    output: [output],
    ends: [end],
    files,
  });
});

test('a fault falls on a synchronous call too', async () => {
  const program = scriptOf(
    "try { sync.writeFileSync('a', 'new'); } finally { console.log('on'); }",
  );
  const killed = { output: [''], ends: ['killed'], files: { a: '' } };
  expect(await outcomeOfPlan(program, one, '0.write=kill')).toMatchObject(killed);
  expect(await outcomeOfPlan(program, one, '0.open=EIO')).toMatchObject({
    output: ['on\n'],
    ends: ['threw'],
  });
});

test('a timer moves the one clock, and fires early only by plan', async () => {
  const program = scriptOf(`
    const start = Date.now();
    await (me === '0' ? fs.readdir('.') : sleep(500));
    console.log(Date.now() - start);`);
  expect((await outcomeOfPlan(program, two)).output).toEqual(['0\n', '500\n']);
  expect((await outcomeOfPlan(program, two, '1.timer')).output).toEqual(['500\n', '500\n']);
});

test('a move names one of the calls that a process has in flight', async () => {
  const program = scriptOf(
    "for (const name of 'xyz') fs.mkdir(name).then(() => console.log(name));",
  );
  expect((await outcomeOfPlan(program, one, '0.mkdir3 0.mkdir')).output).toEqual(['z\nx\ny\n']);
});

test.each(['0.fsync', '0.rename2=EIO', '7.open', '0.end 0.open', 'end=power:nowhere@1'])(
  'a move that never comes is an error, or is listed for the figure: %s',
  async (plan) => {
    const missed = plan.split(' ').at(-1)!;
    await expect(run(SAVE, { ...one, plan })).rejects.toMatchObject({
      problem: { code: 'bad_plan', message: expect.stringContaining(missed) },
    });
    expect((await runLeniently(SAVE, { ...one, plan })).unmet).toEqual([missed]);
  },
);

test.each(['a@1', '*@1', '.@half', '.@2'])('the survivor %s is a bad plan', async (survivor) => {
  const program = scriptOf("await fs.writeFile('a', 'text');");
  const cut = (kept: string) => run(program, { stages: together(1), plan: `end=power:${kept}` });
  expect((await cut('.@1,a@half')).files).toEqual({ a: 'te' });
  await expect(cut(survivor)).rejects.toMatchObject({ problem: { code: 'bad_plan' } });
});

test('a move that never comes is told with the moves that did, and with what cut them short', async () => {
  const failure = (body: string) =>
    run(scriptOf(body), { stages: together(1), plan: '0.rename=EIO' }).catch(String);
  expect(await failure("await fs.writeFile('a', '1'); throw new Error('No more.');")).toMatch(
    'Its moves were: 0.open 0.write. Process 0 ended with: No more.',
  );
  expect(await failure("fetch('a');")).toMatch('main.ts:1: fetch is not available');
});

test.each([
  'rename',
  '0.rename=boom',
  '0.rename=EWHAT',
  '0.timer=EIO',
  'end=kill',
  '0.open=short',
  '0.open=hold',
  '0.clock=EIO',
  '0.end=kill',
  '0.open0',
  'end=power:a',
  'end=power:%@old',
])('the plan %s is refused', async (plan) => {
  const running = runLeniently(SAVE, { ...one, plan });
  await expect(running).rejects.toMatchObject({ problem: { code: 'bad_plan' } });
});

test('any path can be named as a survivor', () => {
  const roundTrips = fc.property(fc.string({ unit: 'grapheme', minLength: 1 }), (path) => {
    const fault: Fault = { kind: 'power', survivors: { [path]: 'new' } };
    const moves = [{ process: -1, op: 'end', nth: 1, fault }];
    expect(parsePlan(planOf(moves))).toEqual(moves);
  });
  fc.assert(roundTrips, { seed: 1, examples: [['a b,c@d%e=f'], ['__proto__']] });
});

test('the plan of a run’s first moves makes them again, with any fault on the last', async () => {
  const cases = fc.oneof(
    randomCase([[2], [3], [2, 2]], 5, { timers: true, together: true }),
    randomCase([[1, 1], [2]], 5, { synchronous: true, children: true, timers: true }),
  );
  const op = fc.constantFrom('read', 'open', 'write', 'timer', 'stat', 'rename', 'end', 'open2');
  const word = fc.tuple(fc.nat(2), op).map((parts) => parts.join('.'));
  const faults = fc.constantFrom<Fault>({ kind: 'kill' }, { kind: 'power', survivors: {} });

  const replays = fc.asyncProperty(
    cases,
    fc.array(word),
    fc.nat(),
    faults,
    async (randomCase, words, at, fault) => {
      const { program, spec } = build(randomCase);
      const first = await runLeniently(program, { ...spec, plan: words.join(' ') });
      const again = await run(program, { ...spec, plan: planOf(first.moves) });
      expect(again).toEqual({ ...first, unmet: undefined });

      fc.pre(first.moves.length > 0);
      const index = at % first.moves.length;
      const [before, last] = [first.moves.slice(0, index), first.moves[index]];
      const plan = planOf([...before, { ...last, fault }]);
      const { moves } = await run(program, { ...spec, plan });
      expect(moves.slice(0, index)).toEqual(before);
      expect(moves[index]).toMatchObject({
        process: last.process,
        op: last.op,
        nth: last.nth,
        fault,
      });
    },
  );
  await fc.assert(replays, { seed: 1, numRuns: 200 });
});

test('a move that its process can never reach alone is given up, and the run goes on', async () => {
  const program = scriptOf(`
    if (me === '0') await fs.mkdir('go');
    else { while (!sync.existsSync('go')) await sleep(10); await fs.rmdir('go'); }`);
  const trace = await runLeniently(program, { stages: together(2), plan: '1.rmdir' });
  expect(trace.unmet).toEqual(['1.rmdir']);
  expect(trace.processes.map(({ end }) => end.kind)).toEqual(['returned', 'returned']);
  expect(trace.moves.length).toBeLessThan(10);
});

test('a process that polls with synchronous calls gives way by default', async () => {
  const program = scriptOf(
    "if (me === '0') while (!sync.existsSync('go')); else sync.mkdirSync('go');",
  );
  expect((await outcomeOfPlan(program, two)).ends).toEqual(['returned', 'returned']);
});

test('rows of synchronous calls start each process no more often for being longer', async () => {
  const program = scriptOf("for (let i = 0; i < 2000; i++) sync.writeFileSync(me, 'x' + i);");
  const start = vi.spyOn(program, 'start');
  await run(program, two);
  expect(start).toHaveBeenCalledTimes(4);
});

test('a run that meets a limit has the files that it left', async () => {
  const { ends, files } = await outcomeOfPlan(
    scriptOf("sync.writeFileSync('b', '1'); for (;;);"),
    one,
  );
  expect([ends, files]).toEqual([['limit'], { a: 'old', b: '1' }]);
});
