// worker-b tries to complete run.

import { completeTask } from '../../src/tasks/complete.ts';

const done = await completeTask(
  '.tasks',
  'run',
  'worker-b',
  'Printed 42',
);
console.log(`Unlocked: ${done.unlocked.join(', ') || 'nothing'}`);
