// Waits for itself.

import { createTask } from '../../src/tasks/create.ts';

const task = await createTask('.tasks', {
  id: 'review',
  subject: 'Review the program',
  blockedBy: ['review'],
});
console.log(`Created ${task.id}`);
