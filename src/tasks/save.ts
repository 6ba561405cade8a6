// Replaces tasks.json, so that it is always the old board or the new.

import { open, unlink } from 'node:fs/promises';
import type { Board } from './board.ts';
import { failure, ignore } from './errors.ts';
import {
  boardFile,
  makeFolder,
  syncFolder,
  temporaryFile,
} from './folder.ts';
import { formatBoard } from './format.ts';
import { keepMode, modeOf } from './mode.ts';
import { rename } from './rename.ts';

export async function saveBoard(
  dir: string,
  board: Board,
): Promise<void> {
  const text = formatBoard(board);
  const target = boardFile(dir);
  const temporary = temporaryFile(dir);
  try {
    const mode = await modeOf(target);
    const isFirstSave = mode === undefined;
    if (isFirstSave) await makeFolder(dir);
    const file = await open(temporary, 'wx', mode);
    try {
      await keepMode(file, mode);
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
