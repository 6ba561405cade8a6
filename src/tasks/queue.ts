// Lines up one process's changes, so that only one asks for the lock.

import { hasCode } from './errors.ts';
import { withLock } from './lock.ts';

const lastInLine = new Map<string, Promise<unknown>>();

/** Changes to one folder are made in the order of their calls. */
export async function inTurn<T>(
  dir: string,
  change: () => Promise<T>,
): Promise<T> {
  const turn = after(lastInLine.get(dir), () => withLock(dir, change));
  lastInLine.set(dir, turn);
  try {
    return await turn;
  } finally {
    if (lastInLine.get(dir) === turn) lastInLine.delete(dir);
  }
}

async function after<T>(
  ahead: Promise<unknown> | undefined,
  next: () => Promise<T>,
): Promise<T> {
  try {
    await ahead;
  } catch (error) {
    // It waited for the whole line. Nobody need wait that long again.
    if (hasCode(error, 'locked')) throw error;
  }
  return next();
}
