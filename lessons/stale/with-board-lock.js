// Works under the task board's lock.

import { withLock } from '../../src/tasks/lock.ts';
import { work } from './room.js';

async function takeTurn(name) {
  await withLock('job', () => work(name));
}

await takeTurn(process.argv[2]);
