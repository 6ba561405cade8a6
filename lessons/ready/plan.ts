// A board in memory: check → run → report.

import type { Board, Task } from '../../src/tasks/board.ts';

export const board: Board = {
  version: 1,
  revision: 3,
  tasks: {
    check: pending('check', 'Read the program', []),
    run: pending('run', 'Run the program', ['check']),
    report: pending('report', 'Report the result', ['run']),
  },
};

function pending(id: string, subject: string, after: string[]): Task {
  return {
    id,
    subject,
    description: '',
    status: 'pending',
    owner: null,
    blocked_by: after,
    result: '',
  };
}
