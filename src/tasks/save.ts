// Replaces tasks.json, so that it is always the old board or the new.

import { open, rename, unlink } from 'node:fs/promises';
import type { Board } from './board.ts';
import { failure, ignore } from './errors.ts';
import {
  boardFile,
  makeFolder,
  syncFolder,
  temporaryFile,
} from './folder.ts';
import { formatBoard } from './format.ts';

export async function saveBoard(
  dir: string,
  board: Board,
): Promise<void> {
  const text = formatBoard(board);
  const target = boardFile(dir);
  const temporary = temporaryFile(dir);
  try {
    // Any later revision was loaded from this folder.
    if (board.revision <= 1) await makeFolder(dir);
    const file = await open(temporary, 'wx');
    try {
      await file.writeFile(text);
      await file.sync();
    } finally {
      await file.close();
    }
    await rename(temporary, target);
  } catch (error) {
    await unlink(temporary).catch(ignore);
    throw failure('save_failed', `Cannot save ${target}.`, error);
  }
  try {
    await syncFolder(dir);
  } catch (error) {
    const risk = `Saved ${target}, but a power cut could undo that.`;
    throw failure('save_unconfirmed', risk, error);
  }
}
