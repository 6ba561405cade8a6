// Sets up check → run → report, and the program that they are about.

import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { hasTask } from '../tasks/board.ts';
import type { NewTask } from '../tasks/create.ts';
import { hasCode } from '../tasks/errors.ts';
import { openBoard } from '../tasks/open.ts';
import { EXPECTED, type Folders, MAIN } from './workspace.ts';

/** Each description is all that a new process will be told. */
const TASKS: NewTask[] = [
  {
    id: 'check',
    subject: 'Read the program',
    description:
      `Read ${MAIN} and ${EXPECTED}, and say what the program ` +
      'should print. Do not run it.',
  },
  {
    id: 'run',
    subject: 'Run the program',
    description:
      `Run ${MAIN} once, with run_main. Complete this only if it ` +
      `exits 0 and prints what ${EXPECTED} holds.`,
    blockedBy: ['check'],
  },
  {
    id: 'report',
    subject: 'Report the result',
    description: 'Quote the result of the task run. Start nothing.',
    blockedBy: ['run'],
  },
];

const FILES = { [MAIN]: 'console.log(6 * 7);\n', [EXPECTED]: '42\n' };

/** Adds only what is missing, and returns the names of that. */
export async function init(folders: Folders): Promise<string[]> {
  const store = openBoard(folders.store);
  const board = await store.read();
  const added: string[] = [];
  await mkdir(folders.workspace, { recursive: true });
  for (const task of TASKS) {
    if (hasTask(board, task.id)) continue;
    if (await isNew(store.create(task))) added.push(task.id);
  }
  for (const [name, text] of Object.entries(FILES)) {
    const file = join(folders.workspace, name);
    const writing = writeFile(file, text, { flag: 'wx' });
    if (await isNew(writing)) added.push(file);
  }
  return added;
}

async function isNew(creating: Promise<unknown>): Promise<boolean> {
  try {
    await creating;
    return true;
  } catch (error) {
    if (hasCode(error, 'duplicate_id', 'EEXIST')) return false;
    throw error;
  }
}
