// What a board is, and which of its tasks can start.

export type Status = 'pending' | 'in_progress' | 'completed';

export interface Task {
  id: string;
  subject: string;
  description: string;
  status: Status;
  owner: string | null;
  /** The tasks that must be completed before this one starts. */
  blocked_by: string[];
  result: string;
}

export interface Board {
  version: 1;
  /** Counts the changes. It is not a lock. */
  revision: number;
  tasks: Record<string, Task>;
}

/** Text is counted in code points. */
export const LIMITS = {
  bytes: 64_000,
  tasks: 20,
  revision: 10_000,
  subject: 120,
  description: 600,
  result: 1_200,
};

/** Not `id in tasks`: every object inherits a `constructor`. */
export function hasTask(board: Board, id: string): boolean {
  return Object.hasOwn(board.tasks, id);
}

/** Those of `ids` that are not completed. */
export function unfinished(board: Board, ids: string[]): string[] {
  return ids.filter((id) => board.tasks[id]?.status !== 'completed');
}

/** The tasks that could start now. This is never stored. */
export function readyIds(board: Board): string[] {
  const ready: string[] = [];
  for (const task of Object.values(board.tasks)) {
    if (task.status !== 'pending') continue;
    const blockers = unfinished(board, task.blocked_by);
    if (blockers.length === 0) ready.push(task.id);
  }
  return ready.sort();
}
