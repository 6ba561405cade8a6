// Asks for an id that looks like a path.

import { createTask } from '../../src/tasks/create.ts';

const task = await createTask('.tasks', {
  id: '../other',
  subject: 'Review the program',
  blockedBy: ['check'],
});
console.log(`Created ${task.id}`);
