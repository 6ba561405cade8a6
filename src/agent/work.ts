// Does one task. The file, not the model, says if it is done.

import {
  type Board,
  readyIds,
  type Task,
  unfinished,
} from '../tasks/board.ts';
import { checkIds, findTask } from '../tasks/checks.ts';
import { openBoard } from '../tasks/open.ts';
import { blocked, notPending } from '../tasks/refusals.ts';
import type { Ending } from './agent.ts';
import type { Evidence } from './guard.ts';
import { runAgent } from './loop.ts';
import { createWorker, type Host } from './worker.ts';

export interface Report {
  /** True only if this call completed the task. */
  completed: boolean;
  task: Task;
  board: Board;
  ending: Ending;
}

export async function work(
  host: Host,
  wanted?: string,
): Promise<Report> {
  checkIds(host.owner);
  const store = openBoard(host.store);
  const found = await store.read();
  const id = wanted ?? firstReady(found);
  checkReady(found, id);

  const { agent, prompt, seen } = await createWorker(host, id);
  const ending = await runAgent(agent, prompt);

  const board = await store.read();
  const task = findTask(board, id);
  if (wanted === undefined && lostRace(seen, task, board)) {
    return work(host);
  }
  const completed = seen.completed && task.status === 'completed';
  return { completed, task, board, ending };
}

/** Another worker claimed the task first, and there is more to do. */
function lostRace(seen: Evidence, task: Task, board: Board): boolean {
  const isTaken = !seen.claimed && task.status !== 'pending';
  return isTaken && readyIds(board).length > 0;
}

function firstReady(board: Board): string {
  const [id] = readyIds(board);
  if (id !== undefined) return id;
  const tasks = Object.values(board.tasks);
  const started = tasks.find((task) => task.status === 'in_progress');
  if (started) throw notPending(started);
  const why = tasks.length > 0 ? 'All are completed' : 'There are none';
  throw new Error(`No task is ready. ${why}.`);
}

/** Only spares a request. The claim checks again, under the lock. */
function checkReady(board: Board, id: string): void {
  checkIds(id);
  const task = findTask(board, id);
  if (task.status !== 'pending') throw notPending(task);
  const blockers = unfinished(board, task.blocked_by);
  if (blockers.length > 0) throw blocked(task, blockers);
}
