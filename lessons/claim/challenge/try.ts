// Claims a task with your code. If that fails, looks at its own board.

import { loadBoard } from '../../../src/tasks/load.ts';
import { announce } from '../../common/announce.ts';
import { claimTask } from './claim.ts';

const [id = 'run', owner = 'worker-a'] = process.argv.slice(2);
const board = await loadBoard('.tasks');
const before = JSON.stringify(board);
try {
  await announce(id, owner, () =>
    claimTask('.tasks', board, id, owner),
  );
} catch (error) {
  const same = JSON.stringify(board) === before;
  console.log(`My board ${same ? 'is as it was' : 'has changed'}`);
  throw error;
}
