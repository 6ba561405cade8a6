// Gives a ready task to an owner, by overwriting that task's file.

import { writeFile } from 'node:fs/promises';
import { blocked, notPending } from '../../../src/tasks/refusals.ts';
import { findTask, loadTask } from './load.ts';
import { formatTask, type Task, taskFile } from './task.ts';

export async function claimTask(
  dir: string,
  id: string,
  owner: string,
): Promise<Task> {
  const task = await loadTask(dir, id);
  if (task.status !== 'pending') throw notPending(task);
  const blockers = await unfinished(dir, task);
  if (blockers.length > 0) throw blocked(task, blockers);

  task.status = 'in_progress';
  task.owner = owner;
  await writeFile(taskFile(dir, id), formatTask(task));
  return task;
}

/** A dependency whose file is gone was never seen to finish. */
async function unfinished(dir: string, task: Task): Promise<string[]> {
  const blockers: string[] = [];
  for (const id of task.blockedBy) {
    const other = await findTask(dir, id);
    if (other?.status !== 'completed') blockers.push(id);
  }
  return blockers;
}
