// When the save fails, this claim leaves its caller a false board.

import { type Board, unfinished } from '../../../src/tasks/board.ts';
import { findTask } from '../../../src/tasks/checks.ts';
import { blocked, notPending } from '../../../src/tasks/refusals.ts';
import { saveBoard } from '../../../src/tasks/save.ts';

/** The caller has loaded `board`, and goes on using it. */
export async function claimTask(
  dir: string,
  board: Board,
  id: string,
  owner: string,
): Promise<void> {
  const task = findTask(board, id);
  if (task.status !== 'pending') throw notPending(task);
  const blockers = unfinished(board, task.blocked_by);
  if (blockers.length > 0) throw blocked(task, blockers);

  const candidate = { ...board };
  candidate.tasks[id].status = 'in_progress';
  candidate.tasks[id].owner = owner;
  candidate.revision += 1;
  await saveBoard(dir, candidate);
}
