// `stepboard tasks` as a person uses it: real processes on a real disk.

import { mkdirSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { project } from './project.ts';

test('init adds only what is missing', async () => {
  const { tasks, json, read, write, path } = project();
  mkdirSync(path('workspace'));
  write('workspace/main.js', 'mine');
  expect(await json('init')).toMatchObject({ revision: 3, ready: ['check'] });
  const before = read('.tasks/tasks.json');
  expect(await tasks('init')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Nothing was missing'),
  });
  expect(read('.tasks/tasks.json')).toBe(before);
  expect([read('workspace/main.js'), read('workspace/expected.txt')]).toEqual(['mine', '42\n']);
});

test('several inits at once make one board', async () => {
  const { tasks, board } = project();
  const ends = await Promise.all([1, 2, 3].map(() => tasks('init')));
  expect(ends.map(({ status }) => status)).toEqual([0, 0, 0]);
  expect(board().revision).toBe(3);
});

test('show makes nothing, and --json is the board with its ready tasks', async () => {
  const { dir, tasks, json, board } = project();
  expect(await json('show')).toEqual({ version: 1, revision: 0, tasks: {}, ready: [] });
  expect(readdirSync(dir)).toEqual([]);
  await tasks('init');
  expect(await json('show')).toEqual({ ...board(), ready: ['check'] });
  expect(await json('show', '--task', 'run')).toEqual({ task: board().tasks.run });
});

test('show prints the same for a file that an editor has sorted and saved', async () => {
  const { tasks, board, write } = project();
  await tasks('init');
  const clean = await tasks('show');
  const sorted = Object.fromEntries(
    Object.entries(board().tasks).sort(([a], [b]) => (a < b ? -1 : 1)),
  );
  const text = JSON.stringify({ ...board(), tasks: sorted }, null, '\t');
  write('.tasks/tasks.json', `\uFEFF${text.replaceAll('\n', '\r\n')}\r\n`);
  expect(await tasks('show')).toEqual(clean);
  expect(clean.stdout.match(/(?<=○ )\w+/g)).toEqual(['check', 'run', 'report']);
});

test('create, claim and complete, in a store of any name', async () => {
  const { dir, json } = project();
  const at = (...args) => json(...args, '--store', 'my store/板');
  await at('create', '--task', 'a', '--subject', 'A');
  await at('create', '--task', 'b', '--subject', 'B');
  const waiting = ['--after', 'a', '--after', 'b', '--description', 'Both'];
  expect((await at('create', '--task', 'c', '--subject', 'C', ...waiting)).task).toMatchObject({
    description: 'Both',
    blocked_by: ['a', 'b'],
  });
  const unlocked = [];
  for (const id of ['a', 'b']) {
    expect((await at('claim', '--task', id, '--owner', 'me')).task.owner).toBe('me');
    unlocked.push((await at('complete', '--task', id, '--owner', 'me', '--result', 'ok')).unlocked);
  }
  expect(unlocked).toEqual([[], ['c']]);
  expect(readdirSync(dir)).toEqual(['my store']);
});

test('a refusal exits 1 with its code, and a wrong command line exits 2', async () => {
  const { tasks, board } = project();
  await tasks('init');
  const refused = await tasks('claim', '--task', 'run', '--json');
  expect(refused.status).toBe(1);
  expect(JSON.parse(refused.stdout).error.code).toBe('blocked');
  expect(refused.stderr).toBe('stepboard: Task "run" waits for check. (blocked)\n');
  for (const args of [
    ['claim'],
    ['work', '--decision', 'yes'],
    ['work', '--timeout', 'soon'],
    ['init', '--store', ''],
  ]) {
    expect((await tasks(...args)).status).toBe(2);
  }
  expect(board().revision).toBe(3);
});

test.each([
  [['init']],
  [['show']],
  [['create', '--task', 'a', '--subject', 'A']],
  [['claim', '--task', 'check']],
  [['work', '--decision', 'allow']],
  [['complete', '--task', 'check', '--result', 'ok']],
])('%j names the cause of a damaged board, and leaves it alone', async (args) => {
  const { dir, tasks, read, write, path } = project();
  const damaged = '{ "version": 1, "revision": 3, "tas';
  mkdirSync(path('.tasks'));
  write('.tasks/tasks.json', damaged);
  const { status, stderr } = await tasks(...args);
  expect(status).toBe(1);
  expect(stderr).toMatch(/tasks\.json\. It is not JSON.*\(bad_board\)/);
  expect(read('.tasks/tasks.json')).toBe(damaged);
  expect(readdirSync(dir, { recursive: true })).toHaveLength(2);
});

test('control characters never reach the terminal, and survive in JSON', async () => {
  const { tasks, json, write, program } = project();
  const text = 'a\x1b[2J\x1b]0;b\x07\r\b\x7f\x9b31m\u202e\u2028\n✓ fake';
  await tasks('init');
  program(`console.log(${JSON.stringify(text)});`);
  const ends = [
    await tasks('create', '--task', 'odd', '--subject', text, '--description', text, '--json'),
    await tasks('claim', '--task', 'odd'),
    await tasks('complete', '--task', 'odd', '--result', text),
    await tasks('show'),
    await tasks('show', '--task', 'odd'),
    await tasks('claim', '--task', text),
    await tasks('work'),
    await tasks('work', '--decision', 'allow'),
  ];
  expect((await json('show')).tasks.odd).toMatchObject({ subject: text, result: text });
  write('.tasks/tasks.json', text);
  ends.push(await tasks('show'));
  const printed = ends.map(({ stdout, stderr }) => stdout + stderr).join('');
  expect(printed).toContain('a\\u001b[2J');
  expect(printed.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e\u2028]/u);
  expect(printed).not.toMatch(/^✓ fake/m);
});
