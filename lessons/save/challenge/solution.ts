// The bytes are durable before the rename, and the name after it.

import { rename, writeFile } from 'node:fs/promises';
import type { Board } from '../../../src/tasks/board.ts';
import {
  boardFile,
  syncFolder,
  temporaryFile,
} from '../../../src/tasks/folder.ts';
import { formatBoard } from '../../../src/tasks/format.ts';

export async function saveBoard(
  dir: string,
  board: Board,
): Promise<void> {
  const temporary = temporaryFile(dir);
  // With flush, writeFile syncs the file before it closes it.
  await writeFile(temporary, formatBoard(board), { flush: true });
  await rename(temporary, boardFile(dir));
  await syncFolder(dir);
}
