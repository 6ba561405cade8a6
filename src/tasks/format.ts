// From the bytes of tasks.json to a board, and back to text.

import { type Board, LIMITS } from './board.ts';
import { checkBoard } from './check-board.ts';
import { failure, quote, TaskError } from './errors.ts';

export function parseBoard(bytes: Uint8Array): Board {
  const text = decode(bytes);
  const board = parseJson(text) as Board;
  checkBoard(board);
  // What JSON.stringify wrote cannot repeat a key.
  if (text !== JSON.stringify(board, null, 2)) checkKeysDiffer(text);
  return board;
}

export function formatBoard(board: Board): string {
  if (board.revision > LIMITS.revision) {
    throw full(`${LIMITS.revision} revisions`);
  }
  checkBoard(board);
  const text = JSON.stringify(inFileOrder(board), null, 2);
  if (Buffer.byteLength(text) > LIMITS.bytes) {
    throw full(`${LIMITS.bytes} bytes`);
  }
  return text;
}

/** A file may have its fields in any order. A save has one order. */
function inFileOrder(board: Board): Board {
  const tasks: Board['tasks'] = {};
  for (const task of Object.values(board.tasks)) {
    tasks[task.id] = {
      id: task.id,
      subject: task.subject,
      description: task.description,
      status: task.status,
      owner: task.owner,
      blocked_by: task.blocked_by,
      result: task.result,
    };
  }
  return { version: board.version, revision: board.revision, tasks };
}

/** Drops a byte order mark, and refuses to guess at bad bytes. */
function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new TaskError('bad_board', 'It is not UTF-8 text.');
  }
}

function parseJson(text: string): unknown {
  if (text === '') throw new TaskError('bad_board', 'It is empty.');
  try {
    return JSON.parse(text);
  } catch (error) {
    throw failure('bad_board', 'It is not JSON:', error);
  }
}

/** A brace, or a string and the colon that makes it a key. */
const TOKEN = /[{}]|("(?:[^"\\]|\\.)*")(\s*:)?/g;

/** JSON.parse keeps the last of two equal keys: a task could vanish. */
function checkKeysDiffer(text: string): void {
  const objects: Set<string>[] = [];
  for (const match of text.matchAll(TOKEN)) {
    const [token, string, colon] = match;
    if (token === '{') objects.push(new Set());
    if (token === '}') objects.pop();
    if (colon === undefined) continue;
    const key: string = JSON.parse(string);
    const keys = objects[objects.length - 1];
    if (keys.has(key)) {
      const line = text.slice(0, match.index).split('\n').length;
      const message = `Line ${line} repeats the key ${quote(key)}.`;
      throw new TaskError('bad_board', message);
    }
    keys.add(key);
  }
}

function full(limit: string): TaskError {
  const message = `This change would take the board past ${limit}.`;
  return new TaskError('board_full', message);
}
