// A board in memory: check → run → report.

import type { Board } from '../../src/tasks/board.ts';
import { pending } from '../common/pending.ts';

export const board: Board = {
  version: 1,
  revision: 3,
  tasks: {
    check: pending('check', 'Read the program'),
    run: pending('run', 'Run the program', 'check'),
    report: pending('report', 'Report the result', 'run'),
  },
};
