// A task that has a file to itself, named after its id.

import { join } from 'node:path';
import type { Task as BoardTask } from '../../../src/tasks/board.ts';
import { quote, TaskError } from '../../../src/tasks/errors.ts';

/** Like a task on the board, but with no result. */
export interface Task extends Omit<BoardTask, 'blocked_by' | 'result'> {
  blockedBy: string[];
}

/** Eight hex digits or, in older folders, SECONDS_NNNN. */
const ID = /^task_([0-9a-f]{8}|\d{1,20}_\d{4})$/;

export function isTaskId(id: string): boolean {
  return ID.test(id);
}

/** The only place where an id becomes a path. */
export function taskFile(dir: string, id: string): string {
  if (!isTaskId(id)) {
    throw new TaskError('bad_id', `${quote(id)} is not a task id.`);
  }
  return join(dir, `${id}.json`);
}

export function formatTask(task: Task): string {
  return JSON.stringify(task, null, 2);
}
