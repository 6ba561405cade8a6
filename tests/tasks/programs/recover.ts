import { openBoard } from '../../../src/tasks/index.ts';

const { status, owner } = (await openBoard('.tasks').read()).tasks.run;
console.log(status, owner);
