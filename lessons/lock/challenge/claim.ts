// This claim takes the lock, and two workers can still both win.

import { findTask } from '../../../src/tasks/checks.ts';
import { loadBoard } from '../../../src/tasks/load.ts';
import { withLock } from '../../../src/tasks/lock.ts';
import { notPending } from '../../../src/tasks/refusals.ts';
import { saveBoard } from '../../../src/tasks/save.ts';

export async function claimOnce(
  dir: string,
  id: string,
  owner: string,
): Promise<void> {
  const board = await loadBoard(dir);
  const task = findTask(board, id);
  if (task.status !== 'pending') throw notPending(task);
  task.status = 'in_progress';
  task.owner = owner;
  board.revision += 1;
  await withLock(dir, () => saveBoard(dir, board));
}
