// Adds a task by making a file that did not exist.

import { randomBytes } from 'node:crypto';
import { mkdir, writeFile } from 'node:fs/promises';
import {
  hasCode,
  quote,
  TaskError,
} from '../../../src/tasks/errors.ts';
import { findTask } from './load.ts';
import { formatTask, type Task, taskFile } from './task.ts';

export type NewTask = {
  subject: string;
  description?: string;
  blockedBy?: string[];
};

const MAX_DRAWS = 100;

export async function createTask(
  dir: string,
  input: NewTask,
  drawId: () => string = randomId,
): Promise<Task> {
  const subject = input.subject.trim();
  if (subject === '') throw blankSubject();
  const blockedBy = [...new Set(input.blockedBy)];
  for (const other of blockedBy) {
    if (!(await findTask(dir, other))) throw noDependency(other);
  }
  await mkdir(dir, { recursive: true });
  for (let draw = 1; draw <= MAX_DRAWS; draw++) {
    const task = pendingTask(drawId(), {
      ...input,
      subject,
      blockedBy,
    });
    const written = await writeNew(dir, task);
    if (written) return task;
  }
  throw new TaskError('duplicate_id', `Drew ${MAX_DRAWS} ids in use.`);
}

/** With "wx", the disk looks and creates in one step. */
async function writeNew(dir: string, task: Task): Promise<boolean> {
  const file = taskFile(dir, task.id);
  try {
    await writeFile(file, formatTask(task), { flag: 'wx' });
    return true;
  } catch (error) {
    if (hasCode(error, 'EEXIST')) return false;
    throw error;
  }
}

export function randomId(): string {
  return `task_${randomBytes(4).toString('hex')}`;
}

function pendingTask(id: string, input: NewTask): Task {
  const { subject, description = '', blockedBy = [] } = input;
  const status = 'pending';
  return { id, subject, description, status, owner: null, blockedBy };
}

function blankSubject(): TaskError {
  return new TaskError('bad_text', 'The subject is blank.');
}

function noDependency(id: string): TaskError {
  const message = `There is no task ${quote(id)} to wait for.`;
  return new TaskError('bad_dependency', message);
}
