// Adds review, which waits for check.

import { createTask } from '../../src/tasks/create.ts';

const task = await createTask('.tasks', {
  id: 'review',
  subject: 'Review the program',
  blockedBy: ['check'],
});
console.log(`Created ${task.id}`);
