// Adds notes, which waits for nothing and so is ready at once.

import { createTask } from '../../src/tasks/create.ts';

await createTask('.tasks', { id: 'notes', subject: 'Tidy the notes' });
