// Completes a task. The arguments are its id and the owner.

import { describeCompletion } from '../../src/agent/task-tools.ts';
import { completeTask } from './store/complete.ts';

const [id, owner] = process.argv.slice(2);
const { task, unlocked } = await completeTask('.tasks', id, owner);
const subjects = unlocked.map(({ subject }) => subject);
console.log(describeCompletion(task.subject, subjects));
