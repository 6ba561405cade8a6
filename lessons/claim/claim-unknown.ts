// worker-a asks for a task that is not on the board.

import { claimTask } from '../../src/tasks/claim.ts';

const task = await claimTask('.tasks', 'deploy', 'worker-a');
console.log(`${task.owner} claimed ${task.id}`);
