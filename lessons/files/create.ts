// Creates a task. The arguments are its subject and its dependencies.

import { createTask } from './store/create.ts';

const [subject, after] = process.argv.slice(2);
const blockedBy = after.split(/[\s,]+/).filter((id) => id !== '');
const task = await createTask('.tasks', { subject, blockedBy });
console.log(`Created ${task.id}: ${task.subject}`);
