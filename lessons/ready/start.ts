// Asks what can start before any work is done.

import { readyIds } from '../../src/tasks/board.ts';
import { board } from './plan.ts';

console.log('Ready:', JSON.stringify(readyIds(board)));
