// Claims the board's first task with no lock.

import { claimTask } from '../../src/tasks/claim.ts';

await claimTask('.tasks', 'check', `worker-${process.argv[2]}`);
console.log('claimed');
