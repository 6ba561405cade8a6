// Adds a task. Arguments: its id, its subject, and what it waits for.

import { createTask } from '../../src/tasks/create.ts';

const [id, subject, after = ''] = process.argv.slice(2);
const blockedBy = after.split(/[\s,，、]+/).filter(Boolean);
await createTask('.tasks', { id, subject, blockedBy });
console.log(`Added ${id}`);
