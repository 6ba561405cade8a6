// Answers to the challenge of the lesson `save`.

import { tasks, type Attempts } from './attempts.ts';

const DAMAGED = 'neither the old board nor the new';
const REPLACE = 'await rename(temporary, boardFile(dir));';
const write = (path: string, board = 'board') =>
  `await writeFile(${path}, JSON.stringify(${board}), { flush: true });`;
const SYNC = 'await syncFolder(dir);';
export const save: Attempts = {
  opening: `import { copyFile, open, rename, unlink, writeFile } from 'node:fs/promises';
    ${tasks('folder', 'boardFile, syncFolder')}
    const temporary = '.tasks/next';
    export async function saveBoard(dir, board)`,
  right: [
    `const file = await open(temporary, 'w');
     await file.write(JSON.stringify(board)); await file.datasync(); await file.close(); ${REPLACE}
     const folder = await open(dir); await folder.sync(); await folder.close();`,
  ],
  plain: [DAMAGED, 'the file is the old board', 'did not return'],
  wrong: [
    [
      'does not sync the file',
      `await writeFile(temporary, JSON.stringify(board)); ${REPLACE} ${SYNC}`,
      DAMAGED,
    ],
    ['does not sync the folder', `${write('temporary')} ${REPLACE}`, 'the file is the old board'],
    [
      'trips over the temporary file of a killed save',
      `await writeFile(temporary, JSON.stringify(board), { flush: true, flag: 'wx' }); ${REPLACE}
       ${SYNC}`,
      'did not return',
    ],
    [
      'keeps only the task that changed',
      `const run = { ...board.tasks.run, blocked_by: [] };
       ${write('temporary', '{ ...board, tasks: { run } }')} ${REPLACE} ${SYNC}`,
      DAMAGED,
    ],
    [
      'loses a result',
      `board.tasks.check.result = 'Done'; ${write('temporary')} ${REPLACE} ${SYNC}`,
      DAMAGED,
    ],
    [
      'holds a constant revision',
      `${write('temporary', '{ ...board, revision: 6 }')} ${REPLACE} ${SYNC}`,
      'not the board that was given',
    ],
    [
      'holds a constant folder',
      `dir = '.tasks'; ${write('temporary')} ${REPLACE} ${SYNC}`,
      'not the board that was given',
    ],
    ['overwrites and syncs', `${write('boardFile(dir)')} ${SYNC}`, DAMAGED],
    [
      'copies the temporary file over',
      `${write('temporary')} await copyFile(temporary, boardFile(dir)); ${SYNC}`,
      DAMAGED,
    ],
    [
      'removes the old file first',
      `${write('temporary')} await unlink(boardFile(dir)); ${REPLACE} ${SYNC}`,
      DAMAGED,
    ],
    [
      'moves the old file aside first',
      `await rename(boardFile(dir), '.tasks/backup'); ${write('boardFile(dir)')} ${SYNC}`,
      DAMAGED,
    ],
    [
      'syncs the file after the rename',
      `const file = await open(temporary, 'w'); await file.write(JSON.stringify(board)); ${REPLACE}
       await file.sync(); await file.close(); ${SYNC}`,
      DAMAGED,
    ],
    [
      'syncs the folder before the rename',
      `${write('temporary')} ${SYNC} ${REPLACE}`,
      'the file is the old board',
    ],
    [
      'does not wait for the last sync',
      `${write('temporary')} ${REPLACE} syncFolder(dir);`,
      'the file is the old board',
    ],
  ],
};
