// `stepboard tasks show`: the board as lines of text.

import { readyIds, unfinished, type Board, type Task } from '../../tasks/board.ts';
import { checkIds, findTask } from '../../tasks/checks.ts';
import { boardFile } from '../../tasks/folder.ts';
import { openBoard } from '../../tasks/open.ts';
import type { Answer } from './respond.ts';

const MARKS = { pending: '○', in_progress: '●', completed: '✓' };

export async function show({ store, task: id }: { store: string; task?: string }): Promise<Answer> {
  const board = await openBoard(store).read();
  if (id === undefined) return { lines: boardLines(store, board), data: withReady(board) };
  checkIds(id);
  const task = findTask(board, id);
  return { lines: taskLines(board, task), data: { task } };
}

export function withReady(board: Board): Board & { ready: string[] } {
  return { ...board, ready: readyIds(board) };
}

export function boardLines(store: string, board: Board): string[] {
  const tasks = inWorkingOrder(board);
  if (tasks.length === 0) {
    return [`${boardFile(store)} has no tasks. Add some with "stepboard tasks init" or "create".`];
  }
  const states = tasks.map((task) => stateOf(board, task));
  const idWidth = Math.max(...tasks.map(({ id }) => id.length));
  const stateWidth = Math.min(32, Math.max(...states.map((state) => state.length)));
  const rows = tasks.flatMap(({ id, status, subject, result }, index) => [
    `${MARKS[status]} ${id.padEnd(idWidth)}  ${states[index].padEnd(stateWidth)}  ${subject}`,
    ...(status === 'completed' ? labelled(`${' '.repeat(idWidth + 4)}↳ `, result) : []),
  ]);
  const ready = readyIds(board).join(', ') || 'none';
  return [`${boardFile(store)}, revision ${board.revision}`, ...rows, `Ready: ${ready}`];
}

/** Each task after those that it waits for, and otherwise by id, whatever the file's order. */
function inWorkingOrder({ tasks }: Board): Task[] {
  const ordered = new Set<Task>();
  function add(id: string): void {
    if (ordered.has(tasks[id])) return;
    tasks[id].blocked_by.toSorted().forEach(add);
    ordered.add(tasks[id]);
  }
  Object.keys(tasks).sort().forEach(add);
  return [...ordered];
}

function taskLines(board: Board, task: Task): string[] {
  const fields = {
    id: task.id,
    subject: task.subject,
    state: stateOf(board, task),
    after: task.blocked_by.join(', '),
    description: task.description,
    result: task.result,
  };
  return Object.entries(fields).flatMap(([name, text]) => labelled(name.padEnd(13), text));
}

function stateOf(board: Board, { status, owner, blocked_by }: Task): string {
  if (status !== 'pending') return `${status.replace('_', ' ')} (${owner})`;
  const blockers = unfinished(board, blocked_by);
  return blockers.length === 0 ? 'ready' : `blocked by ${blockers.join(', ')}`;
}

/** Later lines are indented, so that they cannot pass for rows of the board. */
export function labelled(label: string, text: string): string[] {
  if (text.trim() === '') return [];
  const lines = text.trimEnd().split(/\r?\n/);
  return lines.map((line, index) => (index === 0 ? label : ' '.repeat(label.length)) + line);
}
