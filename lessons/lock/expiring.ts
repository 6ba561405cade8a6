// A broken lock: after one wait, it counts as expired.

import { unlink, writeFile } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { claimTask } from '../../src/tasks/claim.ts';
import { hasCode, ignore } from '../../src/tasks/errors.ts';
import { announce } from '../common/announce.ts';

const LOCK = '.tasks/.lock';

async function claimOrExpire(id: string, owner: string): Promise<void> {
  try {
    // With wx, this fails if the file is already there.
    await writeFile(LOCK, owner, { flag: 'wx' });
  } catch (error) {
    if (!hasCode(error, 'EEXIST')) throw error;
    await sleep(5000);
    // Surely its holder has finished or died by now.
    await writeFile(LOCK, owner);
  }
  try {
    await claimTask('.tasks', id, owner);
  } finally {
    await unlink(LOCK).catch(ignore);
  }
}

const [id, owner] = process.argv.slice(2);
await announce(id, owner, () => claimOrExpire(id, owner));
