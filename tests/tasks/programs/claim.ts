import { openBoard } from '../../../src/tasks/index.ts';

try {
  await openBoard('.tasks').claim('run', `worker-${process.argv[2]}`);
  console.log('won');
} catch (error) {
  console.log(error.code);
}
