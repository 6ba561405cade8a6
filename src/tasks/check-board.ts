// Every rule that a whole board keeps, on load and on save.

import { type Board, LIMITS, type Task, unfinished } from './board.ts';
import {
  checkDependencies,
  checkFilled,
  checkIds,
  checkText,
  isId,
} from './checks.ts';
import { quote, TaskError } from './errors.ts';

const BOARD_FIELDS = ['version', 'revision', 'tasks'];
const TASK_FIELDS = [
  'id',
  'subject',
  'description',
  'status',
  'owner',
  'blocked_by',
  'result',
];

/** The board may come from any file, so its type is only a hope. */
export function checkBoard(board: Board): void {
  checkFields('The board', board, BOARD_FIELDS);
  const { version, revision, tasks } = board;
  if (version !== 1) fail(`The version is ${quote(version)}, not 1.`);
  if (!Number.isInteger(revision) || revision < 0) {
    fail(`The revision is ${quote(revision)}, not a whole number.`);
  }
  if (revision > LIMITS.revision) {
    fail(`The revision is past the limit of ${LIMITS.revision}.`);
  }
  checkObject('The field "tasks"', tasks);
  const ids = Object.keys(tasks);
  if (ids.length > LIMITS.tasks) {
    fail(`It has ${ids.length} tasks. The limit is ${LIMITS.tasks}.`);
  }
  checkIds(...ids);
  for (const id of ids) checkTask(board, id);
  const cleared = new Set<string>();
  for (const id of ids) checkNoCycle(board, id, [], cleared);
}

function checkTask(board: Board, id: string): void {
  const task = board.tasks[id];
  checkFields(`Task "${id}"`, task, TASK_FIELDS);
  if (task.id !== id) fail(`Task "${id}" has id ${quote(task.id)}.`);
  checkFilled(id, 'subject', task.subject);
  checkText(id, 'description', task.description);
  checkText(id, 'result', task.result);
  checkDependencies(board, id, task.blocked_by);
  checkStatus(board, task);
}

function checkStatus(board: Board, task: Task): void {
  const { id, status, owner, result } = task;
  const said = `Task "${id}" is ${quote(status)}`;
  if (status === 'pending') {
    if (owner !== null) fail(`${said} but has an owner.`);
    if (result !== '') fail(`${said} but has a result.`);
    return;
  }
  if (status === 'in_progress') {
    if (result.trim() !== '') fail(`${said} but has a result.`);
  } else if (status === 'completed') {
    if (result.trim() === '') fail(`${said} but has no result.`);
  } else {
    fail(`${said}, which is not a status.`);
  }
  if (!isId(owner)) fail(`${said} but its owner is ${quote(owner)}.`);
  const [blocker] = unfinished(board, task.blocked_by);
  if (blocker) fail(`${said} but still waits for "${blocker}".`);
}

/** Walks down from `id`. In a cycle, the walk meets its own trail. */
function checkNoCycle(
  board: Board,
  id: string,
  trail: string[],
  cleared: Set<string>,
): void {
  if (cleared.has(id)) return;
  if (trail.includes(id)) {
    const cycle = [...trail.slice(trail.indexOf(id)), id];
    fail(`Tasks wait in a cycle: ${cycle.join(' → ')}.`);
  }
  for (const other of board.tasks[id].blocked_by) {
    checkNoCycle(board, other, [...trail, id], cleared);
  }
  cleared.add(id);
}

function checkFields(
  name: string,
  value: object,
  fields: string[],
): void {
  checkObject(name, value);
  const keys = Object.keys(value);
  const missing = fields.find((field) => !keys.includes(field));
  if (missing !== undefined) fail(`${name} has no "${missing}".`);
  const extra = keys.find((key) => !fields.includes(key));
  if (extra !== undefined) {
    fail(`${name} has an unknown field, ${quote(extra)}.`);
  }
}

function checkObject(name: string, value: unknown): void {
  if (typeof value !== 'object' || !value || Array.isArray(value)) {
    fail(`${name} is ${quote(value)}, not an object.`);
  }
}

function fail(message: string): never {
  throw new TaskError('bad_board', message);
}
