// `stepboard explore`, as built.

import { expect, test } from 'vitest';
import { stepboard } from '../../tests/site/command.ts';
import { scratch } from '../../tests/site/scratch.ts';

const FS = "import * as fs from 'node:fs/promises';\n";
const FILES = {
  'setup.ts': `${FS}await fs.writeFile('count', '0');`,
  'add.ts': `${FS}const count = Number(await fs.readFile('count', 'utf8')) + 1;
    await fs.writeFile(process.argv[2], String(count));
    await fs.rename(process.argv[2], 'count');
    console.log(count);`,
};
const RACE = ['add.ts', '--setup', 'setup.ts', '--processes', '2'];

const exploreText = (body: string, ...options: string[]) =>
  stepboard(scratch({ 'main.ts': FS + body }), 'explore', 'main.ts', ...options);

test('--json lists the outcomes, and trace replays each plan', () => {
  const cwd = scratch(FILES);
  const { status, stdout } = stepboard(cwd, 'explore', ...RACE, '--json');
  const search = JSON.parse(stdout);
  expect(status).toBe(0);
  expect(search).toMatchObject({
    complete: true,
    runs: expect.any(Number),
    bounds: { faults: [], wakeups: 2 },
  });
  expect(search.outcomes.map(({ output }) => output.join('')).sort()).toEqual([
    '1\n1\n',
    '1\n2\n',
    '2\n1\n',
  ]);
  for (const { plan, ...outcome } of search.outcomes) {
    const replay = stepboard(cwd, 'trace', ...RACE, '--plan', plan, '--json');
    expect(JSON.parse(replay.stdout)).toMatchObject(outcome);
  }
});

test('the report names the class of an error that has no message', () => {
  expect(exploreText('throw new RangeError();').stdout).toContain(
    'threw "RangeError" at main.ts:2',
  );
});

test('the report shows each outcome with its plan, and then the bounds', () => {
  const { stdout } = exploreText("await fs.writeFile('a', 'x');", '--faults', 'kill');
  expect(stdout.split('\n\n')).toEqual([
    `Outcome 1: the default order\n  process 0 returned, output ""\n  file "a": "x"`,
    `Outcome 2: --plan '0.open=kill'\n  process 0 killed, output ""`,
    `Outcome 3: --plan '0.write=kill'\n  process 0 killed, output ""\n  file "a": ""`,
    `Outcome 4: --plan '0.write=effect 0.write=kill'\n  process 0 killed, output ""\n  file "a": "x"`,
    '4 outcomes in 1 run. There are no others in any run with up to 1 fault (a kill).\n',
  ]);
});

test('an error comes with its line', () => {
  const { stdout, stderr } = exploreText("await fs.readFile('nowhere');");
  expect(stdout).toContain(`open 'nowhere'" at main.ts:2,`);
  expect(stderr).toBe('');
});

test('an outcome leads with the recovery, and gives no hex', () => {
  const cwd = scratch({
    'main.ts': `${FS}await fs.writeFile('db', Buffer.alloc(900, 255));`,
    'next.ts': "console.log('the new balances');",
  });
  const { stdout } = stepboard(cwd, 'explore', 'main.ts', '--recover', 'next.ts');
  expect(stdout.split('\n').slice(1, 4)).toEqual([
    '  the recovery returned, output "the new balances\\n"',
    '  process 0 returned, output ""',
    expect.stringMatching(/^ {2}file "db": 900 bytes, not text \(sha256 \w{6}…\)$/),
  ]);
});

test('a search that finishes exits with 0, however its processes end', () => {
  const body = "await fs.mkdir('a'); await new Promise(() => {});";
  const { status, stdout } = exploreText(body, '--faults', 'kill, power,error', '--json');
  expect(status).toBe(0);
  const ends = JSON.parse(stdout).outcomes.flatMap((outcome) => outcome.ends);
  expect(new Set(ends)).toEqual(new Set(['stuck', 'killed', 'threw']));
});

test('a search that is cut short says so and exits with 2', () => {
  const { status, stdout, stderr } = exploreText('for (;;);');
  expect([status, stdout, stderr]).toEqual([
    2,
    expect.stringContaining('INCOMPLETE'),
    expect.stringContaining('5,000,000 steps'),
  ]);
  expect(JSON.parse(exploreText('for (;;);', '--json').stdout).complete).toBe(false);
});

test.each([
  ['', ['--faults', 'fire'], 'kill, power, error'],
  ['', ['--wakeups', '-1'], 'whole number'],
  ['', ['--max-faults', '2'], '--max-faults needs --faults'],
  ['', ['--rule', ''], 'The name of a file is empty'],
  ["\nfetch('a');", ['--json'], 'main.ts:3: fetch is not available'],
])('refuses %j %j', (body, options, message) => {
  expect(exploreText(body, ...options)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});

test.each([
  ["await fs.readFile('missing.json');", 'undefined', /proves nothing[^]*ENOENT/],
  ["await import('./' + 'nowhere.js');", 'undefined', /nowhere\.js/],
  ['', 'false', /It returned false/],
])('--rule does not pass %j with a rule that gives %s', (body, answer, message) => {
  const cwd = scratch({ 'main.ts': FS + body, 'rule.ts': `export default () => ${answer};` });
  const options = ['--rule', 'rule.ts', '--faults', 'kill,power'];
  const { status, stdout, stderr } = stepboard(cwd, 'explore', 'main.ts', ...options);
  expect([status, stdout, stderr]).toEqual([2, '', expect.stringMatching(message)]);
});

test('trace names the limit behind a full disk', () => {
  const cwd = scratch({
    'main.ts': `${FS}await fs.writeFile('a', ''); await fs.truncate('a', 64e6);`,
  });
  expect(stepboard(cwd, 'trace', 'main.ts').stderr).toMatch(
    /ENOSPC[^]*limit of [\d,]+ bytes on the disk/,
  );
});
