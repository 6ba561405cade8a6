import fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from '../../tests/tasks/scratch.ts';
import { openBoard } from '../tasks/open.ts';
import { fileTools } from './file-tools.ts';
import { taskTools } from './task-tools.ts';
import { useTool } from './use-tool.ts';

function setUp() {
  const root = scratch();
  const at = (path) => join(root, 'space', path);
  fs.mkdirSync(at('store'), { recursive: true });
  fs.mkdirSync(at('../space-2'));
  fs.writeFileSync(at('expected.txt'), '42');
  const tools = [
    ...fileTools({ workspace: at('.'), store: at('store') }),
    ...taskTools(openBoard(at('store')), 'me'),
  ];
  const use = async (name, input = {}) => {
    const result = await useTool(
      { tools, hooks: [] },
      { id: 'a', name, input },
    );
    return (result.is_error ? '✗ ' : '') + result.content;
  };
  return { root, at, use };
}

test('the five task tools work on the board as the bound owner', async () => {
  const { use } = setUp();
  await use('task_create', {
    task_id: 'a',
    subject: 'A',
    description: 'Long',
    dependencies: '[]',
  });
  await use('task_create', {
    task_id: 'b',
    subject: 'B',
    dependencies: '["a"]',
  });
  expect(await use('task_claim', { task_id: 'b' })).toBe(
    '✗ blocked: Task "b" waits for a.',
  );
  await use('task_claim', { task_id: 'a' });
  expect(
    await use('task_complete', { task_id: 'a', result: 'Fine' }),
  ).toContain('Unlocked: b.');
  const listed = await use('task_list');
  expect(JSON.parse(listed)).toMatchObject({
    tasks: [{ owner: 'me' }, {}],
    ready: ['b'],
  });
  expect(listed).not.toMatch(/Long|Fine/);
  expect(await use('task_get', { task_id: 'a' })).toMatch(/Long.*Fine/);
  expect(await use('task_get', { task_id: 'constructor' })).toContain(
    'unknown_task',
  );
});

test.each([
  ['../space-2/a', 'outside'],
  ['new/../../a', 'outside'],
  ['out/new/a', 'outside'],
  ['broken', 'broken link'],
  ['broken/a', 'broken link'],
  ['store/tasks.json', 'store'],
  ['STORE/tasks.json', 'store'],
  ['to-store/.lock/a', 'store'],
  ['./expected.txt', 'Only a person'],
  ['Expected.TXT', 'Only a person'],
  ['to-expected', 'Only a person'],
  ['.', 'not a plain file'],
])('writing %s is refused', async (path, why) => {
  const { root, at, use } = setUp();
  fs.symlinkSync('../space-2', at('out'));
  fs.symlinkSync('../space-2/missing', at('broken'));
  fs.symlinkSync('store', at('to-store'));
  fs.symlinkSync('expected.txt', at('to-expected'));
  const before = fs.readdirSync(root, { recursive: true });
  expect(await use('write_file', { path, content: 'x' })).toMatch(
    new RegExp(`^✗ .*${why}`),
  );
  expect(fs.readdirSync(root, { recursive: true })).toEqual(before);
  expect(fs.readFileSync(at('expected.txt'), 'utf8')).toBe('42');
});

test('a write does not go through a hard link, and may make folders', async () => {
  const { at, use } = setUp();
  fs.linkSync(at('expected.txt'), at('twin'));
  for (const path of ['twin', '..dots/deep/a']) {
    await use('write_file', { path, content: 'x' });
    expect(await use('read_file', { path })).toBe('x');
  }
  expect(await use('read_file', { path: 'expected.txt' })).toBe('42');
});

test('an edit changes one piece and keeps every other byte, and the mode', async () => {
  const { at, use } = setUp();
  fs.writeFileSync(at('a'), '\uFEFFone\r\ntwo two\r\n', {
    mode: 0o700,
  });
  const edit = (old_text) =>
    use('edit_file', { path: 'a', old_text, new_text: '$&1' });
  expect(await edit('two')).toContain('more than once');
  expect(await edit('three')).toContain('is not in');
  await edit('one');
  expect(fs.readFileSync(at('a'), 'utf8')).toBe(
    '\uFEFF$&1\r\ntwo two\r\n',
  );
  expect(fs.statSync(at('a')).mode & 0o777).toBe(0o700);
});

test('a file that is too big, or not UTF-8, is refused', async () => {
  const { at, use } = setUp();
  fs.writeFileSync(at('big'), 'x'.repeat(100_001));
  fs.writeFileSync(at('latin'), Buffer.from('café', 'latin1'));
  expect(await use('read_file', { path: 'big' })).toContain(
    'The limit is 100000',
  );
  expect(await use('read_file', { path: 'latin' })).toContain(
    'not UTF-8',
  );
});
