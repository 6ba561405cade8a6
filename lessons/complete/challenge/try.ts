// Completes the given task, and asks your code what that unlocked.

import { completeTask } from '../../../src/tasks/complete.ts';
import { loadBoard } from '../../../src/tasks/load.ts';
import { unlockedBy } from './unlocked.ts';

const [id] = process.argv.slice(2);
const before = await loadBoard('.tasks');
await completeTask('.tasks', id, 'worker-a', 'Done');
const after = await loadBoard('.tasks');
console.log(`Completed ${id}`);
console.log(`Unlocked: [${unlockedBy(before, after).join(', ')}]`);
