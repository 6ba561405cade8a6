// The obvious save, and a broken one: it overwrites the file.

import { writeFile } from 'node:fs/promises';
import type { Board } from '../../src/tasks/board.ts';
import { boardFile } from '../../src/tasks/folder.ts';
import { formatBoard } from '../../src/tasks/format.ts';
import { claimWith } from './claim-with.ts';

async function saveBoard(dir: string, board: Board): Promise<void> {
  const text = formatBoard(board);
  await writeFile(boardFile(dir), text);
}

await claimWith(saveBoard);
