// Loaded dice: the first id drawn is the one that schema has.

import { createTask, randomId } from './store/create.ts';

const ids = ['task_aaaaaaaa'];
const drawId = (): string => ids.shift() ?? randomId();
const task = await createTask('.tasks', { subject: 'tests' }, drawId);
console.log(`Created ${task.id}: ${task.subject}`);
