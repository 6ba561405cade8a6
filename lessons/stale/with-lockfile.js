// Works under a lock from proper-lockfile 4.1.2.

import lockfile from 'proper-lockfile';
import { work } from './room.js';

async function takeTurn(name) {
  const release = await lockfile.lock('job/data');
  await work(name);
  await release();
}

await takeTurn(process.argv[2]);
