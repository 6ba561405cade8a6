// Reads the board. A missing file is empty; a broken file is not.

import type { Stats } from 'node:fs';
import { lstat, readFile } from 'node:fs/promises';
import { type Board, LIMITS } from './board.ts';
import { failure, hasCode } from './errors.ts';
import { boardFile } from './folder.ts';
import { parseBoard } from './format.ts';

export async function loadBoard(dir: string): Promise<Board> {
  const file = boardFile(dir);
  try {
    checkFile(await lstat(file));
    const bytes = await readFile(file);
    const board = parseBoard(bytes);
    return board;
  } catch (error) {
    if (hasCode(error, 'ENOENT')) {
      return { version: 1, revision: 0, tasks: {} };
    }
    throw failure('bad_board', `Cannot load ${file}.`, error);
  }
}

/** Looks first, so that a huge file is never read. */
function checkFile(stats: Stats): void {
  if (stats.isDirectory()) throw new Error('It is a folder.');
  // A save would replace a link, and leave what it points to behind.
  if (stats.isSymbolicLink()) throw new Error('It is a link.');
  if (!stats.isFile()) throw new Error('It is not a plain file.');
  if (stats.size > LIMITS.bytes) {
    throw new Error(
      `It has ${stats.size} bytes. The limit is ${LIMITS.bytes}.`,
    );
  }
}
