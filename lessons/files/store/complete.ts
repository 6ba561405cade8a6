// Finishes a task, and reports what that unlocks.

import { writeFile } from 'node:fs/promises';
import {
  notInProgress,
  wrongOwner,
} from '../../../src/tasks/refusals.ts';
import { listTasks, loadTask } from './load.ts';
import { formatTask, type Task, taskFile } from './task.ts';

export async function completeTask(
  dir: string,
  id: string,
  owner: string,
): Promise<{ task: Task; unlocked: Task[] }> {
  const task = await loadTask(dir, id);
  if (task.status !== 'in_progress') throw notInProgress(task);
  if (task.owner !== owner) throw wrongOwner(task, owner);
  // Read first: a broken file must not fail a call that has saved.
  const tasks = await listTasks(dir);

  task.status = 'completed';
  await writeFile(taskFile(dir, id), formatTask(task));
  return { task, unlocked: unlockedBy(id, tasks) };
}

/** The pending tasks that waited for `id`, and for nothing else. */
function unlockedBy(id: string, tasks: Task[]): Task[] {
  const completed = tasks.filter((task) => task.status === 'completed');
  const done = new Set([id, ...completed.map((task) => task.id)]);
  return tasks.filter(
    ({ status, blockedBy }) =>
      status === 'pending' &&
      blockedBy.includes(id) &&
      blockedBy.every((other) => done.has(other)),
  );
}
