// Completes a task. The arguments are its id and the owner.

import { completeTask } from './store/complete.ts';
import { describeTasks } from './store/tools.ts';

const [id, owner] = process.argv.slice(2);
const { task, unlocked } = await completeTask('.tasks', id, owner);
console.log(`${owner} completed ${task.subject}. Unlocked:`);
console.log(describeTasks(unlocked));
