// worker-a tries to complete run with no result.

import { completeTask } from '../../src/tasks/complete.ts';

const done = await completeTask('.tasks', 'run', 'worker-a', '');
console.log(`Unlocked: ${done.unlocked.join(', ') || 'nothing'}`);
