// What `stepboard tasks complete` does, once a person has looked.

import { openBoard } from '../../src/tasks/open.ts';

const result = 'It ran once, by the counter. Its output was lost.';
const board = openBoard('.tasks');
const { unlocked } = await board.complete('run', 'worker-a', result);
console.log(`Settled run. Unlocked: ${unlocked.join(', ')}`);
