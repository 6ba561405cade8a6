// Loads the board and prints the tasks that could start.

import { readyIds } from '../../src/tasks/board.ts';
import { loadBoard } from '../../src/tasks/load.ts';

const board = await loadBoard('.tasks');
console.log(`Ready: ${readyIds(board).join(', ') || 'nothing'}`);
