// Changes the file as a person in an editor would: with no checks.

import { readFile, writeFile } from 'node:fs/promises';
import type { Board } from '../../src/tasks/board.ts';

export async function editByHand(
  edit: (board: Board) => void,
): Promise<void> {
  const file = '.tasks/tasks.json';
  const board: Board = JSON.parse(await readFile(file, 'utf8'));
  edit(board);
  await writeFile(file, JSON.stringify(board, null, 2));
}
