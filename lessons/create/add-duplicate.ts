// Asks for an id that is taken.

import { createTask } from '../../src/tasks/create.ts';

const task = await createTask('.tasks', {
  id: 'check',
  subject: 'Review the program',
  blockedBy: [],
});
console.log(`Created ${task.id}`);
