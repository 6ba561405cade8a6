// For rules: the whole board that a run should leave.

import type { Board, Task } from '../../src/tasks/board.ts';
import { pending } from './pending.ts';

/** What create-board.ts and finish-check.ts leave. */
export function boardBeforeClaim(): Board {
  const check: Task = {
    ...pending('check', 'Read the program'),
    status: 'completed',
    owner: 'worker-a',
    result: 'Looks right',
  };
  const run = pending('run', 'Run the program', 'check');
  const report = pending('report', 'Report the result', 'run');
  return { version: 1, revision: 5, tasks: { check, run, report } };
}

export function withClaim(
  board: Board,
  id: string,
  owner: string,
): Board {
  const status = 'in_progress';
  return withTask(board, { ...board.tasks[id], status, owner });
}

/** The next revision, with that task added or replaced. */
export function withTask(board: Board, task: Task): Board {
  const tasks = { ...board.tasks, [task.id]: task };
  return { ...board, revision: board.revision + 1, tasks };
}

/** The order of tasks and of fields does not count. */
export function isSameBoard(
  board: Board | undefined,
  expected: Board,
): boolean {
  return board !== undefined && spell(board) === spell(expected);
}

function spell({ revision, tasks }: Board): string {
  const rows = Object.values(tasks).map((task) =>
    JSON.stringify(Object.entries(task).sort()),
  );
  return [revision, ...rows.sort()].join('\n');
}
