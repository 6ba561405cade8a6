// Unlocked means ready now, and not ready before.

import { type Board, readyIds } from '../../../src/tasks/board.ts';

/** `board` is from before the completion, and `candidate` after. */
export function unlockedBy(board: Board, candidate: Board): string[] {
  const before = readyIds(board);
  return readyIds(candidate).filter((id) => !before.includes(id));
}
