// A broken save: it renames a temporary file, but syncs nothing.

import { rename, writeFile } from 'node:fs/promises';
import type { Board } from '../../src/tasks/board.ts';
import { boardFile, temporaryFile } from '../../src/tasks/folder.ts';
import { formatBoard } from '../../src/tasks/format.ts';
import { claimWith } from './claim-with.ts';

async function saveBoard(dir: string, board: Board): Promise<void> {
  const text = formatBoard(board);
  const temporary = temporaryFile(dir);
  await writeFile(temporary, text);
  await rename(temporary, boardFile(dir));
}

await claimWith(saveBoard);
