// The checks that the operations make before they change anything.

import { type Board, hasTask, LIMITS, type Task } from './board.ts';
import { quote, TaskError } from './errors.ts';
import { unknownTask } from './refusals.ts';

const ID = /^[a-z][a-z0-9-]{0,31}$/;

export function isId(value: unknown): value is string {
  return typeof value === 'string' && ID.test(value);
}

/** Task ids and owners follow the same rule. */
export function checkIds(...ids: unknown[]): void {
  for (const id of ids) {
    if (isId(id)) continue;
    throw new TaskError(
      'bad_id',
      `Cannot use ${quote(id)} as an id or an owner. Use 1 to 32 ` +
        'of a-z, 0-9 and "-", starting with a letter.',
    );
  }
}

export function findTask(board: Board, id: string): Task {
  if (!hasTask(board, id)) throw unknownTask(id);
  return board.tasks[id];
}

export function checkRoom(board: Board, id: string): void {
  const count = Object.keys(board.tasks).length;
  if (count < LIMITS.tasks && board.revision < LIMITS.revision) return;
  throw new TaskError(
    'board_full',
    `No room for task "${id}": a board holds ${LIMITS.tasks} tasks ` +
      `and ${LIMITS.revision} revisions. This one has ${count} ` +
      `and ${board.revision}.`,
  );
}

type TextField = 'subject' | 'description' | 'result';

/** Text that may be blank. */
export function checkText(
  id: string,
  field: TextField,
  text: unknown,
): asserts text is string {
  if (typeof text !== 'string') {
    throw badText(id, field, `is ${quote(text)}, not text`);
  }
  const limit = LIMITS[field];
  // A code point is one or two units, so huge text needs no count.
  if (text.length > 2 * limit || [...text].length > limit) {
    throw badText(id, field, `is longer than ${limit} characters`);
  }
  if (!text.isWellFormed()) {
    throw badText(id, field, 'is not well-formed Unicode');
  }
}

/** Text that must say something. */
export function checkFilled(
  id: string,
  field: TextField,
  text: unknown,
): void {
  checkText(id, field, text);
  if (text.trim() === '') throw badText(id, field, 'is blank');
}

function badText(id: string, field: string, fault: string): TaskError {
  const message = `The ${field} of task "${id}" ${fault}.`;
  return new TaskError('bad_text', message);
}

export function checkDependencies(
  board: Board,
  id: string,
  dependencies: unknown,
): void {
  if (!Array.isArray(dependencies)) {
    throw badDependency(id, `${quote(dependencies)}: it needs a list`);
  }
  for (const [index, other] of dependencies.entries()) {
    if (other === id) throw badDependency(id, 'itself');
    if (!isId(other) || !hasTask(board, other)) {
      throw badDependency(id, `${quote(other)}: there is no such task`);
    }
    if (dependencies.indexOf(other) < index) {
      throw badDependency(id, `"${other}" twice`);
    }
  }
}

function badDependency(id: string, what: string): TaskError {
  const message = `Task "${id}" cannot wait for ${what}.`;
  return new TaskError('bad_dependency', message);
}
