// This reports tasks that the completion did not unlock.

import { type Board, readyIds } from '../../../src/tasks/board.ts';

/** `board` is from before the completion, and `candidate` after. */
export function unlockedBy(board: Board, candidate: Board): string[] {
  const unlocked = readyIds(candidate);
  return unlocked;
}
