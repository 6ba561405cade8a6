// `stepboard tasks work` with its scripted model, and a program that really runs.

import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { connect } from 'node:net';
import { expect, test, vi } from 'vitest';
import { project, readyToRun } from './project.ts';

const ALLOW = ['work', '--decision', 'allow'];

test('three processes reach revision 9, and the program runs once', async () => {
  const { tasks, json, board, program, runs } = project();
  const ready = [(await json('init')).ready];
  program('console.log(42);');
  for (let count = 0; count < 3; count++) {
    const { status, stdout } = await tasks(...ALLOW);
    expect(status).toBe(0);
    expect(stdout).toContain('Model: a script');
    ready.push((await json('show')).ready);
  }
  expect(ready).toEqual([['check'], ['run'], ['report'], []]);
  expect((await tasks(...ALLOW)).status).toBe(1);
  expect(board().revision).toBe(9);
  expect(board().tasks.report.result).toContain(board().tasks.run.result);
  expect(runs()).toBe(1);
});

test.each([
  { name: 'a denial', args: ['work', '--decision', 'deny'], runs: 0, says: 'Permission denied' },
  { name: 'no terminal to ask on', args: ['work'], runs: 0, says: 'Permission denied' },
  { name: 'a wrong output', program: 'console.log(41)', says: 'printed 41, not 42' },
  { name: 'a failure', program: 'console.log(42); process.exitCode = 3', says: 'exited 3' },
  {
    name: 'a hang',
    args: [...ALLOW, '--timeout', '2'],
    program: "console.log(42); process.on('SIGTERM', () => {}); setInterval(() => {}, 1000)",
    says: 'time limit of 2 s',
  },
  {
    name: 'endless output',
    program: "setInterval(() => console.log('x'.repeat(9000)))",
    says: 'output limit',
  },
  {
    name: 'a program that rewrites its own test',
    program: "require('node:fs').writeFileSync('expected.txt', '41'); console.log(41)",
    says: 'printed 41, not 42',
  },
  {
    name: 'a SIGKILL between running and completing',
    program: "console.log(42); process.kill(process.ppid, 'SIGKILL')",
    status: null,
    says: 'task_claim',
  },
])('$name leaves run for a person', async ({ args = ALLOW, runs = 1, status = 1, ...rest }) => {
  const here = await readyToRun(rest.program);
  const first = await here.tasks(...args);
  expect(first.status).toBe(status);
  expect(first.stdout).toContain(rest.says);

  for (const [more, code] of [
    [[], 'not_pending'],
    [['--task', 'run'], 'not_pending'],
    [['--task', 'report'], 'blocked'],
  ]) {
    const again = await here.tasks(...ALLOW, ...more);
    expect(again).toMatchObject({ status: 1, stderr: expect.stringContaining(code) });
  }
  expect(here.board()).toMatchObject({ revision: 6, tasks: { run: { status: 'in_progress' } } });

  const settled = await here.json('complete', '--task', 'run', '--result', 'Seen by hand');
  expect(settled.unlocked).toEqual(['report']);
  expect((await here.json(...ALLOW)).task.result).toContain('Seen by hand');
  expect(here.runs()).toBe(runs);
});

test('of four workers at once, one runs the program', async () => {
  const { tasks, runs } = await readyToRun();
  const ends = await Promise.all([1, 2, 3, 4].map(() => tasks(...ALLOW, '--task', 'run')));
  expect(ends.map(({ status }) => status).sort()).toEqual([0, 1, 1, 1]);
  expect(runs()).toBe(1);
});

test.each(['\uFEFF42\r\n', '42', '42 \n\n'])('expected.txt may be saved as %j', async (text) => {
  const { tasks, write } = await readyToRun();
  write('workspace/expected.txt', text);
  expect((await tasks(...ALLOW)).status).toBe(0);
});

test('a long output still fits in the results of run and report', async () => {
  const { tasks, write, board } = await readyToRun("console.log('😀'.repeat(5000))");
  write('workspace/expected.txt', '😀'.repeat(5000));
  await tasks(...ALLOW);
  await tasks(...ALLOW);
  expect(board().revision).toBe(9);
});

test('a wrong workspace, or a task that the script cannot do, claims nothing', async () => {
  const { tasks, read } = await readyToRun();
  await tasks('create', '--task', 'deploy', '--subject', 'Deploy');
  const before = read('.tasks/tasks.json');
  const lost = await tasks(...ALLOW, '--task', 'run', '--workspace', 'elsewhere');
  expect(lost).toMatchObject({ status: 1, stderr: expect.stringContaining('is missing') });
  const unknown = await tasks(...ALLOW, '--task', 'deploy');
  expect(unknown).toMatchObject({ status: 1, stdout: expect.stringContaining('never claimed') });
  expect(read('.tasks/tasks.json')).toBe(before);
});

test('what the program leaves running does not hold up the work', async () => {
  const { tasks } = await readyToRun(`
    const forever = ['-e', 'setTimeout(() => {}, 60000)'];
    require('node:child_process').spawn(process.execPath, forever, { stdio: 'inherit' }).unref();
    console.log(42);`);
  expect((await tasks(...ALLOW)).status).toBe(0);
});

test('Ctrl-C stops the program too', async () => {
  const { start, path } = await readyToRun(`
    const server = require('node:net').createServer((socket) => socket.resume());
    server.listen(0, '127.0.0.1', () => {
      require('node:fs').writeFileSync('port.tmp', String(server.address().port));
      require('node:fs').renameSync('port.tmp', 'port');
    });
    setTimeout(process.exit, 200000);`);
  const { child, ended } = start([...ALLOW, '--timeout', '100']);
  await vi.waitUntil(() => existsSync(path('workspace/port')), 60_000);
  // The connection closes when the program dies, whether or not anyone reaps it.
  const socket = connect(Number(readFileSync(path('workspace/port'), 'utf8')), '127.0.0.1');
  await once(socket, 'connect');
  const closed = new Promise((resolve) => socket.on('error', () => {}).on('close', resolve));
  socket.resume();
  child.kill('SIGINT');
  expect((await ended).signal).toBe('SIGINT');
  await closed;
});
