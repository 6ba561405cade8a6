// Stores a task's result, and reports what that unlocks.

import { readyIds, type Task } from './board.ts';
import { checkFilled, checkIds, findTask } from './checks.ts';
import { loadBoard } from './load.ts';
import { notInProgress, wrongOwner } from './refusals.ts';
import { saveBoard } from './save.ts';

export interface Completion {
  task: Task;
  /** The tasks that are ready now and were not before. */
  unlocked: string[];
}

export async function completeTask(
  dir: string,
  id: string,
  owner: string,
  result: string,
): Promise<Completion> {
  checkIds(id, owner);
  const board = await loadBoard(dir);
  const task = findTask(board, id);
  if (task.status !== 'in_progress') throw notInProgress(task);
  if (task.owner !== owner) throw wrongOwner(task, owner);
  checkFilled(id, 'result', result);

  const candidate = structuredClone(board);
  const completed = findTask(candidate, id);
  completed.status = 'completed';
  completed.result = result;
  candidate.revision += 1;
  await saveBoard(dir, candidate);

  const before = readyIds(board);
  const after = readyIds(candidate);
  const unlocked = after.filter((other) => !before.includes(other));
  return { task: structuredClone(completed), unlocked };
}
