// Mend this save, so that no kill or power cut can harm the board.

import { writeFile } from 'node:fs/promises';
import type { Board } from '../../../src/tasks/board.ts';
import { boardFile } from '../../../src/tasks/folder.ts';
import { formatBoard } from '../../../src/tasks/format.ts';

export async function saveBoard(
  dir: string,
  board: Board,
): Promise<void> {
  await writeFile(boardFile(dir), formatBoard(board));
}
