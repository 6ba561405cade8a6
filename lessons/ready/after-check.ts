// Asks again, on the board as it is once check is completed.

import { readyIds } from '../../src/tasks/board.ts';
import { board } from './plan.ts';

board.tasks.check.status = 'completed';
board.tasks.check.owner = 'worker-a';
board.tasks.check.result = 'Looks right';
board.revision = 5;

const ready = readyIds(board);
console.log('Status of run:', board.tasks.run.status);
console.log('Ready:', JSON.stringify(ready));
