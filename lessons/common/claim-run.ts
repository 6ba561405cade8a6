// worker-a claims run.

import { claimTask } from '../../src/tasks/claim.ts';

const task = await claimTask('.tasks', 'run', 'worker-a');
console.log(`${task.owner} claimed ${task.id}`);
