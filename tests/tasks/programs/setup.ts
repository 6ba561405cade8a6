import { openBoard } from '../../../src/tasks/index.ts';

await openBoard('.tasks').create({ id: 'run', subject: 'Run it' });
