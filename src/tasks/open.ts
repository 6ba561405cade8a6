// The board as a library: every change is made under the lock.

import { resolve } from 'node:path';
import { type Board, readyIds, type Task } from './board.ts';
import { checkIds } from './checks.ts';
import { claimTask } from './claim.ts';
import { completeTask, type Completion } from './complete.ts';
import { createTask, type NewTask } from './create.ts';
import { quote } from './errors.ts';
import { loadBoard } from './load.ts';
import { inTurn } from './queue.ts';

/** Every method reads the file afresh, and returns a copy. */
export interface TaskBoard {
  create(task: NewTask): Promise<Task>;
  claim(id: string, owner: string): Promise<Task>;
  complete(
    id: string,
    owner: string,
    result: string,
  ): Promise<Completion>;
  read(): Promise<Board>;
  /** The ids of the tasks that could be claimed now. */
  ready(): Promise<string[]>;
}

/** Touches nothing: the folder is made when it is first needed. */
export function openBoard(folder: string): TaskBoard {
  const dir = resolve(folder);
  return {
    async create(input) {
      const task = copyOf(input);
      checkIds(task.id);
      return inTurn(dir, () => createTask(dir, task));
    },
    async claim(id, owner) {
      checkIds(id, owner);
      return inTurn(dir, () => claimTask(dir, id, owner));
    },
    async complete(id, owner, result) {
      checkIds(id, owner);
      return inTurn(dir, () => completeTask(dir, id, owner, result));
    },
    // A save replaces the file whole, so a reader needs no lock.
    async read() {
      return loadBoard(dir);
    },
    async ready() {
      return readyIds(await loadBoard(dir));
    },
  };
}

/** The caller may change its input while we wait for the lock. */
function copyOf(input: NewTask): NewTask {
  const { id, subject, description, blockedBy, ...rest } = input ?? {};
  // A misspelt blockedBy must not make a task that waits for nothing.
  const [extra] = Object.keys(rest);
  if (extra !== undefined) {
    throw new TypeError(
      `A new task has no field ${quote(extra)}. ` +
        'It has id, subject, description and blockedBy.',
    );
  }
  const list = Array.isArray(blockedBy) ? [...blockedBy] : blockedBy;
  return { id, subject, description, blockedBy: list };
}
