// Asks again, on the board as it is once check is completed.

import { readyIds } from '../../src/tasks/board.ts';
import { board } from './plan.ts';

board.tasks.check.status = 'completed';
board.tasks.check.owner = 'worker-a';
board.tasks.check.result = 'Looks right';
board.revision = 5;

console.log('Ready:', JSON.stringify(readyIds(board)));
