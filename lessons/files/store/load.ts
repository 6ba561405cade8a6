// Reads one task, or all of them.

import { readdir, readFile } from 'node:fs/promises';
import { failure, hasCode, quote } from '../../../src/tasks/errors.ts';
import { unknownTask } from '../../../src/tasks/refusals.ts';
import { isTaskId, type Task, taskFile } from './task.ts';

const STATUSES = ['pending', 'in_progress', 'completed'];
const UTF8 = new TextDecoder('utf-8', { fatal: true });

export async function loadTask(dir: string, id: string): Promise<Task> {
  const file = taskFile(dir, id);
  try {
    const task: Task = JSON.parse(UTF8.decode(await readFile(file)));
    checkTask(task, id);
    return task;
  } catch (error) {
    if (hasCode(error, 'ENOENT')) throw unknownTask(id);
    throw failure('bad_board', `Cannot load ${file}.`, error);
  }
}

function checkTask(task: Task, id: string): void {
  if (task?.id !== id) throw new Error(`Its id is ${quote(task?.id)}.`);
  const { status, subject, owner, blockedBy } = task;
  if (!STATUSES.includes(status)) {
    throw new Error(`Its status is ${quote(status)}.`);
  }
  if (!isText(subject)) throw new Error('Its subject is not text.');
  if (owner !== null && !isText(owner)) {
    throw new Error('Its owner is neither text nor null.');
  }
  if (!Array.isArray(blockedBy) || !blockedBy.every(isText)) {
    throw new Error('Its blockedBy is not a list of ids.');
  }
}

function isText(value: unknown): boolean {
  return typeof value === 'string';
}

/** Undefined if there is no such task. A broken file still throws. */
export async function findTask(
  dir: string,
  id: string,
): Promise<Task | undefined> {
  try {
    return await loadTask(dir, id);
  } catch (error) {
    if (hasCode(error, 'unknown_task', 'bad_id')) return undefined;
    throw error;
  }
}

/** By subject, since the order of random ids means nothing. */
export async function listTasks(dir: string): Promise<Task[]> {
  const tasks: Task[] = [];
  for (const name of await readdir(dir).catch(noFolder)) {
    const id = name.replace(/\.json$/, '');
    if (id !== name && isTaskId(id))
      tasks.push(await loadTask(dir, id));
  }
  return tasks.sort((a, b) => a.subject.localeCompare(b.subject, 'en'));
}

function noFolder(error: unknown): string[] {
  if (hasCode(error, 'ENOENT')) return [];
  throw error;
}
