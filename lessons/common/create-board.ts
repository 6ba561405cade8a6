// Creates check → run → report, which takes the board to revision 3.

import { createTask } from '../../src/tasks/create.ts';

await createTask('.tasks', {
  id: 'check',
  subject: 'Read the program',
});
await createTask('.tasks', {
  id: 'run',
  subject: 'Run the program',
  blockedBy: ['check'],
});
await createTask('.tasks', {
  id: 'report',
  subject: 'Report the result',
  blockedBy: ['run'],
});
