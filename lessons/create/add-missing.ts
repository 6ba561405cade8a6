// Waits for a task that is not on the board.

import { createTask } from '../../src/tasks/create.ts';

const task = await createTask('.tasks', {
  id: 'review',
  subject: 'Review the program',
  blockedBy: ['lint'],
});
console.log(`Created ${task.id}`);
