// For rules: the board that a run left in the file, if it is one.

import type { Board } from '../../src/tasks/board.ts';
import { parseBoard } from '../../src/tasks/format.ts';
import type { Outcome } from '../../src/trace/outcome.ts';

export function savedBoard(
  { files }: Outcome,
  dir = '.tasks',
): Board | undefined {
  try {
    return parseBoard(Buffer.from(files[`${dir}/tasks.json`]));
  } catch {
    return undefined;
  }
}
