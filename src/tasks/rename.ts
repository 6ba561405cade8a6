// A rename that waits out a refusal which lasts only a moment.
//
// Windows will not replace a file while another program, such as a
// virus scanner or a reader of the board, has it open.

import { rename as renameOnce } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { hasCode } from './errors.ts';

const PAUSES_MS = [10, 30, 100, 300, 1_000];

export async function rename(from: string, to: string): Promise<void> {
  for (const pause of PAUSES_MS) {
    try {
      return await renameOnce(from, to);
    } catch (error) {
      if (!hasCode(error, 'EPERM', 'EBUSY')) throw error;
    }
    await sleep(pause);
  }
  await renameOnce(from, to);
}
