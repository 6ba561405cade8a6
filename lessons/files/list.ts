// Lists every task in the folder.

import { listTasks } from './store/load.ts';
import { describeTasks } from './store/tools.ts';

console.log(describeTasks(await listTasks('.tasks')));
