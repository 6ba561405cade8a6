// worker-a completes run.

import { completeTask } from '../../src/tasks/complete.ts';

const done = await completeTask(
  '.tasks',
  'run',
  'worker-a',
  'Printed 42',
);
console.log(`Unlocked: ${done.unlocked.join(', ') || 'nothing'}`);
