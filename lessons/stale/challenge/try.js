// Clears a stale lock with your code, then asks for the lock once.

import { mkdir, rename, rm, writeFile } from 'node:fs/promises';
import { work } from '../room.js';
import { clearIfStale } from './clear.js';

const name = process.argv[2];
await mkdir(name);
await writeFile(`${name}/${process.pid}`, '');

await clearIfStale('job/lock');
// This works only while the lock is absent or empty.
const isRefused = await rename(name, 'job/lock').catch(() => true);
if (!isRefused) {
  await work(name);
  await rm(`job/lock/${process.pid}`, { force: true });
}
