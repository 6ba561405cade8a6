// worker-a claims and completes check: two more revisions.

import { claimTask } from '../../src/tasks/claim.ts';
import { completeTask } from '../../src/tasks/complete.ts';

await claimTask('.tasks', 'check', 'worker-a');
await completeTask('.tasks', 'check', 'worker-a', 'Looks right');
