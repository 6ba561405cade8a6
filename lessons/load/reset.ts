// A broken loader: whatever goes wrong, it gives an empty board.

import type { Board } from '../../src/tasks/board.ts';
import { loadBoard } from '../../src/tasks/load.ts';
import { saveBoard } from '../../src/tasks/save.ts';

async function loadOrEmpty(dir: string): Promise<Board> {
  try {
    return await loadBoard(dir);
  } catch {
    return { version: 1, revision: 0, tasks: {} };
  }
}

async function addNotes(dir: string): Promise<void> {
  const board = await loadOrEmpty(dir);
  const candidate = structuredClone(board);
  candidate.tasks.notes = {
    id: 'notes',
    subject: 'Tidy the notes',
    description: '',
    status: 'pending',
    owner: null,
    blocked_by: [],
    result: '',
  };
  candidate.revision += 1;
  await saveBoard(dir, candidate);
}

await addNotes('.tasks');
console.log('Added notes');
