// The file-per-task store of the lessons files and miswired, on a real disk.

import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test, vi } from 'vitest';
import { claimTask } from '../../lessons/files/store/claim.ts';
import { completeTask } from '../../lessons/files/store/complete.ts';
import { createTask } from '../../lessons/files/store/create.ts';
import { listTasks } from '../../lessons/files/store/load.ts';
import { folderTools } from '../../lessons/files/store/tools.ts';
import { scratch } from './scratch.ts';

const OLD = {
  id: 'task_1700000000_0042',
  subject: '写文档',
  description: '',
  status: 'pending',
  owner: null,
  blockedBy: [],
};

test('create refuses a blank subject, and gives up after 100 ids in use', async () => {
  const dir = scratch();
  await expect(createTask(dir, { subject: ' ' })).rejects.toMatchObject({ code: 'bad_text' });
  const task = await createTask(dir, { subject: 'a' });
  expect(task.id).toMatch(/^task_[0-9a-f]{8}$/);
  const draw = vi.fn(() => task.id);
  await expect(createTask(dir, { subject: 'b' }, draw)).rejects.toThrow('100 ids');
  expect(draw).toHaveBeenCalledTimes(100);
  expect(await listTasks(dir)).toEqual([task]);
});

test('a task is unlocked by its last dependency, and only its owner completes it', async () => {
  const dir = scratch();
  const first = [await createTask(dir, { subject: 'a' }), await createTask(dir, { subject: 'b' })];
  const last = await createTask(dir, { subject: 'c', blockedBy: first.map(({ id }) => id) });
  const unlocked = [];
  for (const { id } of first) {
    await expect(claimTask(dir, last.id, 'me')).rejects.toMatchObject({ code: 'blocked' });
    await claimTask(dir, id, 'me');
    await expect(claimTask(dir, id, 'me')).rejects.toMatchObject({ code: 'not_pending' });
    await expect(completeTask(dir, id, 'you')).rejects.toMatchObject({ code: 'wrong_owner' });
    unlocked.push((await completeTask(dir, id, 'me')).unlocked);
  }
  expect(unlocked).toEqual([[], [last]]);
  const get = folderTools(dir, 'me').find(({ name }) => name === 'get_task');
  expect(JSON.parse(await get.run({ task_id: last.id }))).toEqual(last);
});

test('an older file with a byte order mark opens, and keeps fields of its own', async () => {
  const dir = scratch();
  const text = JSON.stringify({ ...OLD, mine: 1 }, null, 4).replaceAll('\n', '\r\n');
  writeFileSync(join(dir, `${OLD.id}.json`), `\uFEFF${text}`);
  writeFileSync(join(dir, '.DS_Store'), '\0');
  await claimTask(dir, OLD.id, 'me');
  expect(await listTasks(dir)).toEqual([{ ...OLD, mine: 1, status: 'in_progress', owner: 'me' }]);
});

test.each([
  ['', 'JSON'],
  ['null', 'Its id'],
  [JSON.stringify({ ...OLD, id: 'task_aaaaaaaa' }), 'Its id'],
  [JSON.stringify({ ...OLD, status: 'done' }), 'Its status'],
  [JSON.stringify({ ...OLD, blockedBy: 'task_aaaaaaaa' }), 'Its blockedBy'],
])('the file %s is refused by name', async (text, cause) => {
  const dir = scratch();
  writeFileSync(join(dir, `${OLD.id}.json`), text);
  await expect(listTasks(dir)).rejects.toThrow(new RegExp(`${OLD.id}.*${cause}`));
});

test('the 21 calls of miswired, under plain Node', () => {
  const cwd = scratch();
  const entry = fileURLToPath(new URL('../../lessons/miswired/recorded.ts', import.meta.url));
  const tsx = fileURLToPath(new URL('../../node_modules/tsx/dist/cli.mjs', import.meta.url));
  const printed = execFileSync(process.execPath, [tsx, entry], { cwd, encoding: 'utf8' });
  expect(printed.replace(/task_[0-9a-f]{8}/g, 'ID')).toBe(`1. create_task: Created ID: ① write
2. create_task: Created ID: ② edit
3. create_task: Created ID: ③ read
4. create_task: Created ID: ④ read
5. claim_task: Claimed ① write.
6. write_file: Wrote note.txt.
7. complete_task: Completed ① write. Unlocked: ② edit, ③ read.
8. claim_task: Claimed ② edit.
9. edit_file: Edited note.txt.
10. complete_task: Completed ② edit. Unlocked: ④ read.
11. claim_task: Claimed ④ read.
12. read_file: final
13. complete_task: Completed ④ read. Unlocked: none.
14. list_tasks: ✓ ① write (ID)
✓ ② edit (ID, after ID)
○ ③ read (ID, after ID)
✓ ④ read (ID, after ID)
15. create_task: Created ID: ⑤ clean-up
16. claim_task: Claimed ③ read.
17. complete_task: Completed ③ read. Unlocked: none.
18. claim_task: Claimed ⑤ clean-up.
19. complete_task: Completed ⑤ clean-up. Unlocked: none.
20. complete_task: not_in_progress: Task "ID" is completed (owner: agent), not in progress.
21. list_tasks: ✓ ① write (ID)
✓ ② edit (ID, after ID)
✓ ③ read (ID, after ID)
✓ ④ read (ID, after ID)
✓ ⑤ clean-up (ID)
The note says "final".
`);
  expect(readdirSync(join(cwd, '.tasks'))).toHaveLength(5);
  expect(readFileSync(join(cwd, 'note.txt'), 'utf8')).toBe('final');
});
