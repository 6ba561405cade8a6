// Answers to the challenge of the lesson `lock`.

import { take, tasks, type Attempts } from './attempts.ts';

const LOAD = 'const board = await loadBoard(dir);';
const CHECK = "if (board.tasks[id].status !== 'pending') throw notPending(board.tasks[id]);";
const SAVE = `${take('board')} await saveBoard(dir, board);`;
export const lock: Attempts = {
  opening: `${tasks('claim', 'claimTask')} ${tasks('load', 'loadBoard')} ${tasks('save', 'saveBoard')}
    ${tasks('lock', 'withLock')} ${tasks('refusals', 'notPending')}
    import { mkdir, rmdir } from 'node:fs/promises';
    export async function claimOnce(dir, id, owner)`,
  right: ['return withLock(dir, () => claimTask(dir, id, owner));'],
  plain: ['Both are told', 'Both are told', 'nor a lost race'],
  wrong: [
    [
      'checks a stale board inside the lock',
      `${LOAD} await withLock(dir, async () => { ${CHECK} ${SAVE} });`,
      'Both are told',
    ],
    [
      'locks the check and the save apart',
      `const board = await withLock(dir, async () => { ${LOAD} ${CHECK} return board; });
       await withLock(dir, async () => { ${SAVE} });`,
      'Both are told',
    ],
    [
      'takes one lock for each task',
      'await withLock(`${dir}/${id}`, () => claimTask(dir, id, owner));',
      'the file does not say so',
    ],
    [
      'lets its own lock expire',
      `await mkdir('.tasks/.lock').catch(() => new Promise((wake) => setTimeout(wake, 1000)));
       await claimTask(dir, id, owner).finally(() => rmdir('.tasks/.lock').catch(() => {}));`,
      'Both are told',
    ],
    [
      'locks only the load',
      `const board = await withLock(dir, () => loadBoard(dir)); ${CHECK} ${SAVE}`,
      'Both are told',
    ],
    [
      'does not wait for the lock',
      'withLock(dir, () => claimTask(dir, id, owner));',
      'Both are told',
    ],
    [
      'does not wait for the claim inside the lock',
      'let claim; await withLock(dir, async () => { claim = claimTask(dir, id, owner); claim.catch(() => {}); }); await claim;',
      'Both are told',
    ],
    [
      'checks a fresh board and saves the stale one',
      `${LOAD} await withLock(dir, async () => { { ${LOAD} ${CHECK} } ${SAVE} });`,
      'the file does not say so',
    ],
    [
      'forgets the revision',
      `await withLock(dir, async () => { ${LOAD} ${CHECK} board.revision--; ${SAVE} });`,
      'and change no other task',
    ],
    [
      'drops a task',
      `await withLock(dir, async () => { ${LOAD} ${CHECK} delete board.tasks.report; ${SAVE} });`,
      'and change no other task',
    ],
    [
      'holds a constant',
      `await withLock(dir, async () => { ${LOAD} ${CHECK} board.revision = 5; ${SAVE} });`,
      'add 1 to the revision',
    ],
    [
      'always turns one worker away',
      `if (owner === 'worker-b') throw Object.assign(new Error(), { code: 'locked' });
       await claimTask(dir, id, owner);`,
      'nor a lost race',
    ],
    ['never settles', 'await new Promise(() => {});', 'never gets an answer'],
  ],
};
