// Stages, setup, children, refusals and limits.

import { describe, expect, test } from 'vitest';
import { compiledOf, outcomeOfPlan, scriptOf, together } from '../../tests/machine/programs.ts';
import { evaluateProgram } from '../javascript/compile/program.ts';
import { nodeRuntime } from '../javascript/node-runtime.ts';
import { createRuntime } from '../javascript/runtime.ts';
import { LIMITS } from '../trace/limits.ts';
import { nodeHost } from '../javascript/host/node-host.ts';
import { run } from './run.ts';
import { outcomeOf } from '../trace/outcome-of.ts';

const main = { file: 'main.ts' };
const alone = { stages: [[main]] };

async function endOf(body: string, spec = alone) {
  return (await run(scriptOf(body), spec)).processes[0].end;
}

test('a run is the same every time, also beside others, and its processes share nothing', async () => {
  const program = scriptOf(`
    globalThis.count = (globalThis.count ?? 0) + 1;
    await sleep(Math.random() * 100);
    console.log(count, process.pid, Date.now(), crypto.randomUUID());
    if (me === '1') Promise.reject(new Error('mine'));`);
  const traces = await Promise.all([1, 2, 3].map(() => run(program, { stages: together(2) })));
  expect(traces[1]).toEqual(traces[0]);
  expect(traces[2]).toEqual(traces[0]);
  const { output, ends } = outcomeOf(traces[0]);
  const [first, second] = output.map((text) => text.split(' '));
  expect(first.map((word, index) => word === second[index])).toEqual([true, false, false, false]);
  expect(ends).toEqual(['returned', 'threw']);
});

test('setup is unrecorded and durable, stages follow a fault, and recovery comes last', async () => {
  const program = scriptOf(
    "await fs.appendFile('log', me); console.log(await fs.readFile('log', 'utf8'));",
  );
  const as = (name: string) => ({ ...main, args: [name] });
  const spec = {
    setup: [as('s')],
    stages: [[as('a')], [as('b')]],
    recover: as('r'),
    plan: '0.read=power',
  };
  const trace = await run(program, spec);
  expect(outcomeOf(trace)).toMatchObject({
    output: ['', 'sb\n', 'sbr\n'],
    ends: ['killed', 'returned', 'returned'],
    files: { log: 'sb' },
  });
  expect(trace.processes.map(({ role }) => role)).toEqual(['stage', 'stage', 'recover']);
  expect(new Set(trace.moves.map(({ process }) => process))).toEqual(new Set([0, 1]));
  expect(trace.processes[2].started.steps).toBe(trace.steps.site.length);
});

test('a remembered setup is not mistaken for another', async () => {
  const program = scriptOf("await fs.appendFile('a', me ?? '');");
  const filesAfter = async (a: string | Uint8Array, arg: string) =>
    (await outcomeOfPlan(program, { ...alone, files: { a }, setup: [{ ...main, args: [arg] }] }))
      .files.a;
  const results = [
    await filesAfter('x', '1'),
    await filesAfter('x', '2'),
    await filesAfter(Uint8Array.of(121), '2'),
    await filesAfter('x', '1'),
  ];
  expect(results).toEqual(['x1', 'x2', 'y2', 'x1']);
});

test.each([
  [
    "\nthrow new Error('broken');",
    { code: 'setup', message: 'The setup main.ts failed: broken', line: 2 },
  ],
  ['await new Promise(() => {});', { message: expect.stringContaining('nothing can settle') }],
  ['for (;;);', { code: 'limit', limit: 'steps' }],
])('a setup that fails stops the run: %s', async (body, problem) => {
  const running = run(scriptOf(body), { setup: [main], stages: [] });
  await expect(running).rejects.toMatchObject({ problem });
});

test('an uncaught error keeps its code and its place', async () => {
  expect(await endOf("\n\nawait fs.readFile('none');")).toMatchObject({
    kind: 'threw',
    error: { code: 'ENOENT', file: 'main.ts', line: 3 },
  });
});

test.each([
  ["fetch('a')", 'fetch'],
  ['process.kill(1)', 'process.kill'],
  ["sync.watch('a')", 'fs.watch'],
  ['process.stdout.cork()', 'process.stdout.cork'],
  ['performance.mark()', 'performance.mark'],
  ['console.dirxml()', 'console.dirxml'],
  ['crypto.subtle.digest()', 'crypto.subtle.digest'],
])('%s is refused by name, and cannot be caught', async (expression, name) => {
  expect(await endOf(`try {\n${expression}; } catch {}`)).toMatchObject({
    error: { code: 'refused', message: expect.stringContaining(name), line: 2 },
  });
});

describe('a child', () => {
  const child = "console.log(process.argv[2]); console.error('oh'); process.exitCode = 4;";
  const parent =
    "console.log(JSON.stringify(await startProgram('c.js', [42]).catch((e) => e.code)));";
  const resultOf = async (files: Record<string, string>, plan = '') =>
    JSON.parse(outcomeOf(await run(scriptOf(parent), { ...alone, files, plan })).output[0]);

  test('runs the file on the disk, and its parent hears how it ended', async () => {
    expect(await resultOf({ 'c.js': child })).toEqual({
      exitCode: 4,
      stdout: '42\n',
      stderr: 'oh\n',
    });
    expect(await resultOf({ 'c.js': 'let let;' })).toMatchObject({ exitCode: 1, stdout: '' });
    expect(await resultOf({ 'c.js': 'setTimeout(() => {})' }, '1.timer=kill')).toMatchObject({
      exitCode: null,
    });
    expect(await resultOf({})).toBe('ENOENT');
  });

  test('needs no compiler if the program has its text', async () => {
    const compiled = compiledOf({
      'main.ts': `import { startProgram } from 'stepboard:machine'; ${parent}`,
      'known.js': child,
    });
    compiled['known.js'].source = child;
    const program = nodeRuntime(compiled);
    const known = await run(program, { ...alone, files: { 'c.js': child } });
    expect(known.processes[1]).toMatchObject({
      name: 'c.js',
      file: 'known.js',
      role: 'child',
      end: { exitCode: 4 },
    });
    const other = await run(program, { ...alone, files: { 'c.js': '' } });
    expect(other.processes[1].end).toMatchObject({ error: { code: 'refused' } });
  });

  test('counts towards the limit on processes', async () => {
    const files = { 'c.js': `import { startProgram } from 'stepboard:machine'; ${parent}` };
    const trace = await run(scriptOf(parent), { ...alone, files });
    expect(outcomeOf(trace).ends).toEqual(Array(LIMITS.processes).fill('limit'));
  });
});

test.each([
  ['steps', 'try { for (;;); } finally { console.log("never"); }'],
  ['steps', 'for (;;) await null;'],
  ['steps', 'const again = () => process.nextTick(again); again();'],
  ['moves', 'setInterval(Object, 1);'],
  ['moves', "for (;;) sync.existsSync('a');"],
  ['moves', "for (;;) fs.readdir('.');"],
  ['output', "for (;;) console.log('x'.repeat(999));"],
])('the limit on %s ends: %s', async (limit, body) => {
  expect(await endOf(body)).toMatchObject({ kind: 'limit', error: { limit } });
});

test.each(['os.setPriority', 'path.win32.join', 'crypto.randomFill'])(
  '%s is refused by name',
  async (name) => {
    const [module] = name.split('.');
    const program = scriptOf(`import ${module} from 'node:${module}'; ${name}();`);
    const { processes } = await run(program, { stages: together(1) });
    expect(processes[0].end).toMatchObject({
      error: { code: 'refused', message: expect.stringContaining(name) },
    });
  },
);

test('a module that is missing is refused at its import', () => {
  expect(() => scriptOf("import './helper.ts';", { 'helper.ts': "\nimport 'node:none';" })).toThrow(
    'helper.ts:2: The module node:none is not available',
  );
});

test('a spec that cannot run is refused', async () => {
  const program = scriptOf('');
  await expect(run(program, { stages: together(5) })).rejects.toThrow('4 processes');
  await expect(run(program, { stages: together(1, 'x.ts') })).rejects.toThrow('no file x.ts');
});

test('a process is run again once a host has loaded its formatter', async () => {
  let loaded = false;
  const host = {
    ...nodeHost,
    formatter: () => (loaded ? nodeHost.formatter() : undefined),
    loadFormatter: async () => void (loaded = true),
  };
  const runOn = (text: string) =>
    run(createRuntime(evaluateProgram(compiledOf({ 'main.ts': text })), host), alone);
  await runOn("console.log('plain', 1);");
  expect(loaded).toBe(false);
  expect(outcomeOf(await runOn('console.log(Date.now() > 0); console.log([1]);')).output).toEqual([
    'true\n[ 1 ]\n',
  ]);
});
