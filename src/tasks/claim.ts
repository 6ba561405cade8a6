// Gives a ready task to an owner.

import { type Task, unfinished } from './board.ts';
import { checkIds, findTask } from './checks.ts';
import { loadBoard } from './load.ts';
import { blocked, notPending } from './refusals.ts';
import { saveBoard } from './save.ts';

export async function claimTask(
  dir: string,
  id: string,
  owner: string,
): Promise<Task> {
  checkIds(id, owner);
  const board = await loadBoard(dir);
  const task = findTask(board, id);
  if (task.status !== 'pending') throw notPending(task);
  const blockers = unfinished(board, task.blocked_by);
  if (blockers.length > 0) throw blocked(task, blockers);

  const candidate = structuredClone(board);
  const claimed = findTask(candidate, id);
  claimed.status = 'in_progress';
  claimed.owner = owner;
  candidate.revision += 1;
  await saveBoard(dir, candidate);
  return structuredClone(claimed);
}
