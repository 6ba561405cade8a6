// Adds a pending task.

import { hasTask, type Task } from './board.ts';
import {
  checkDependencies,
  checkFilled,
  checkIds,
  checkRoom,
  checkText,
} from './checks.ts';
import { loadBoard } from './load.ts';
import { duplicateId } from './refusals.ts';
import { saveBoard } from './save.ts';

export interface NewTask {
  id: string;
  subject: string;
  description?: string;
  blockedBy?: string[];
}

export async function createTask(
  dir: string,
  { id, subject, description = '', blockedBy = [] }: NewTask,
): Promise<Task> {
  checkIds(id);
  const board = await loadBoard(dir);
  if (hasTask(board, id)) throw duplicateId(id);
  checkRoom(board, id);
  checkFilled(id, 'subject', subject);
  checkText(id, 'description', description);
  checkDependencies(board, id, blockedBy);

  const candidate = structuredClone(board);
  const created = pendingTask(id, subject, description, blockedBy);
  candidate.tasks[id] = created;
  candidate.revision += 1;
  await saveBoard(dir, candidate);
  return structuredClone(created);
}

function pendingTask(
  id: string,
  subject: string,
  description: string,
  blockedBy: string[],
): Task {
  return {
    id,
    subject,
    description,
    status: 'pending',
    owner: null,
    blocked_by: [...blockedBy],
    result: '',
  };
}
