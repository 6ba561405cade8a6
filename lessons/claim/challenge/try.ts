// Claims run with your code, and looks at its own board if that fails.

import { loadBoard } from '../../../src/tasks/load.ts';
import { announce } from '../../common/announce.ts';
import { claimTask } from './claim.ts';

const board = await loadBoard('.tasks');
const before = JSON.stringify(board);
try {
  await announce('run', 'worker-a', () =>
    claimTask('.tasks', board, 'run', 'worker-a'),
  );
} catch (error) {
  const same = JSON.stringify(board) === before;
  console.log(`My board ${same ? 'is as it was' : 'has changed'}`);
  throw error;
}
