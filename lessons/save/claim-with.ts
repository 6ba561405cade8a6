// Gives run to worker-a, and stores that with the given save.

import type { Board } from '../../src/tasks/board.ts';
import { loadBoard } from '../../src/tasks/load.ts';

export async function claimWith(
  save: (dir: string, board: Board) => Promise<void>,
): Promise<void> {
  const candidate = await loadBoard('.tasks');
  candidate.tasks.run.status = 'in_progress';
  candidate.tasks.run.owner = 'worker-a';
  candidate.revision = 6;
  await save('.tasks', candidate);
  console.log('worker-a claimed run');
}
