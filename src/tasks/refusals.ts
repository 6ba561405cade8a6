// Why an operation said no, in words that name the task.

import type { Task } from './board.ts';
import { TaskError } from './errors.ts';

/** As much of a task as a refusal needs. */
type Named = Pick<Task, 'id' | 'status' | 'owner'>;

export function duplicateId(id: string): TaskError {
  return new TaskError('duplicate_id', `Task "${id}" already exists.`);
}

export function unknownTask(id: string): TaskError {
  return new TaskError('unknown_task', `There is no task "${id}".`);
}

export function notPending(task: Named): TaskError {
  const message = `${standing(task)}, so it cannot be claimed.`;
  return new TaskError('not_pending', message);
}

export function blocked(task: Named, blockers: string[]): TaskError {
  const message = `Task "${task.id}" waits for ${blockers.join(', ')}.`;
  return new TaskError('blocked', message);
}

export function notInProgress(task: Named): TaskError {
  const message = `${standing(task)}, not in progress.`;
  return new TaskError('not_in_progress', message);
}

export function wrongOwner(task: Named, owner: string): TaskError {
  const message = `${standing(task)}, so ${owner} cannot complete it.`;
  return new TaskError('wrong_owner', message);
}

function standing({ id, status, owner }: Named): string {
  const owned = owner === null ? '' : ` (owner: ${owner})`;
  return `Task "${id}" is ${status.replace('_', ' ')}${owned}`;
}
