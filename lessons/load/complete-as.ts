// Completes a task. Arguments: the task, its owner and the result.

import { completeTask } from '../../src/tasks/complete.ts';

const [id, owner, result] = process.argv.slice(2);
const { unlocked } = await completeTask('.tasks', id, owner, result);
console.log(`Unlocked: ${unlocked.join(', ') || 'nothing'}`);
