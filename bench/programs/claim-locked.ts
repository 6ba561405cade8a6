// Claims the board's first task under the lock.

import { openBoard } from '../../src/tasks/open.ts';

const claim = openBoard('.tasks').claim('check', `worker-${process.argv[2]}`);
console.log(
  await claim.then(
    () => 'claimed',
    () => 'refused',
  ),
);
