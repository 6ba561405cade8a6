// `stepboard trace`, as built.

import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { MAIN, stepboard } from '../site/command.ts';
import { inFolder, type Files } from './harness.ts';

function trace(source: Files | string, ...options: string[]) {
  const files = typeof source === 'string' ? { 'main.ts': source } : source;
  const args = [MAIN, 'trace', Object.keys(files)[0], ...options];
  const { status, stdout, stderr } = inFolder(files, (cwd) =>
    spawnSync(process.execPath, args, { cwd, encoding: 'utf8', maxBuffer: 1e8 }),
  );
  return { status, stdout, stderr };
}

const WRITE = `import { writeFile } from 'node:fs/promises';
await writeFile('a.txt', 'text');
console.log('saved');`;

test('prints the output and no more', () => {
  const result = trace('console.log(1); console.error(2); process.stdout.write("3")');
  expect(result).toEqual({ status: 0, stdout: '1\n3', stderr: '2\n' });
});

test('--json gives the steps and the outcome', () => {
  expect(JSON.parse(trace(WRITE, '--json').stdout)).toMatchObject({
    steps: [2, 3].map((line) => ({ process: 0, file: 'main.ts', line })),
    output: ['saved\n'],
    ends: ['returned'],
    files: { 'a.txt': 'text' },
  });
  const long = trace('for (let i = 0; i < 29_998; i++);', '--json');
  expect(JSON.parse(long.stdout).steps).toHaveLength(30_000);
});

test('--setup runs first and unrecorded, and --processes numbers the processes', () => {
  const main = `import { readFile } from 'node:fs/promises';
    console.log(process.argv[2], await readFile('a.txt', 'utf8'));`;
  const files = { 'app/main.ts': main, 'setup.ts': WRITE };
  const { stdout } = trace(files, '--setup', 'setup.ts', '--processes', '2', '--json');
  expect(JSON.parse(stdout)).toMatchObject({
    steps: [0, 1].map((process) => ({ process, file: 'app/main.ts', line: 2 })),
    output: ['0 text\n', '1 text\n'],
  });
});

test('without --processes a program has no argument, as under node', () => {
  const main = "console.log(process.argv[2] ?? 'settings.json');";
  expect(trace(main).stdout).toBe('settings.json\n');
  expect(trace(main, '--processes', '1').stdout).toBe('0\n');
});

test('a planned kill is a run that went as planned', () => {
  const { status, stdout } = trace(WRITE, '--plan', '0.write=kill', '--json');
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({ ends: ['killed'], files: { 'a.txt': '' } });
});

test('a child is compiled from the simulated disk, and its failure is its own', () => {
  const result = trace(`import { writeFile } from 'node:fs/promises';
    import { startProgram } from 'stepboard:machine';
    await writeFile('child.ts', 'console.log(1 as number); throw 2');
    const { stdout, exitCode } = await startProgram('child.ts');
    console.log(stdout.trim(), exitCode);`);
  expect(result).toEqual({ status: 0, stdout: '1 1\n', stderr: '' });
});

test.each<[string, Files | string, string[], number, string]>([
  ['an error', '\nthrow new TypeError("no")', [], 1, 'main.ts:2: TypeError: no'],
  [
    'an error that looks like a refusal',
    'throw Object.assign(Error(), { code: "refused" })',
    [],
    1,
    'Error',
  ],
  ['an injected error', WRITE, ['--plan', '0.open=EIO'], 1, 'EIO'],
  ['deep recursion', 'const f = () => f(); f()', [], 1, '2,000'],
  ['a syntax error', '\n\nlet let', [], 2, 'main.ts:3'],
  ['a refusal', { 'main.cjs': 'require("node:net").connect()' }, [], 2, 'net.connect'],
  ['a stuck process', 'await new Promise(() => {})', [], 2, 'stuck'],
  ['an endless loop', 'for (;;);', [], 2, '5,000,000 steps'],
  ['a runaway pattern', '/^(a+)+$/.test("a".repeat(80) + "b")', [], 2, '10 s'],
  [
    'endless allocation',
    'for (const all = []; ; ) all.push(new Uint8Array(1e8));',
    [],
    2,
    'MB of memory',
  ],
  ['a large source', ' '.repeat(1_000_001), [], 2, '1 MB'],
  ['a plan that never comes', WRITE, ['--plan', '0.rename'], 2, '0.rename'],
  ['too many processes', '', ['--processes', '5'], 2, '4 processes'],
  ['a missing setup', '', ['--setup', 'absent.ts'], 2, 'absent.ts'],
  ['another kind of file', { 'main.rb': '' }, [], 2, 'main.rb'],
])('%s has its exit status and names its cause', (_, source, options, status, words) => {
  const stderr = expect.stringContaining(words);
  expect(trace(source, ...options)).toEqual({ status, stdout: '', stderr });
});

test('a program gets its arguments, environment and input, and the report can give them again', () => {
  const files = {
    'a.js':
      "import fs from 'fs'; console.log(process.argv.slice(2), process.env, fs.readFileSync(0, 'utf8'));",
    'in.txt': "it's",
    'rule.js': 'export default ({ output }) => output.join("");',
  };
  const given = ['a.js', 'a.js', '--env', 'A=b c=d', '--stdin', 'in.txt'];
  const { stdout } = inFolder(files, (cwd) =>
    stepboard(cwd, 'explore', ...given, '--rule', 'rule.js', '--', '--x', ''),
  );
  expect(stdout).toContain("[ '--x', '' ] { A: 'b c=d' } it's\n".repeat(2));
  expect(stdout).toContain("trace a.js a.js --env 'A=b c=d' --stdin in.txt -- --x ''");
});
