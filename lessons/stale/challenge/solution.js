import { readdir, rm } from 'node:fs/promises';
import { isDead } from './dead.js';

// The lock is a folder with one file, named after its holder's id.
export async function clearIfStale(lock) {
  const [holder] = await readdir(lock);
  if (holder === undefined || !isDead(holder)) return;
  await rm(`${lock}/${holder}`, { force: true });
}
