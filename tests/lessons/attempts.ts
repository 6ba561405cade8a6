// What readers might write for each challenge, as the body of the function to be mended.

interface Attempts {
  /** The imports and the function's heading. */
  opening: string;
  right: string[];
  /** A name, the body, and a piece of the complaint that it must get. */
  wrong: [name: string, body: string, complaint: string][];
  /** The complaints for the starting code, for an empty body and for one that throws. */
  plain: [start: string, nothing: string, throws: string];
}

const tasks = (file: string, names: string) =>
  `import { ${names} } from '../../../src/tasks/${file}.ts';`;

const CLAIM_CHECKS = `const task = board.tasks[id];
  if (task.status !== 'pending') throw notPending(task);
  if (!readyIds(board).includes(id)) throw blocked(task, task.blocked_by);`;
const COPY = 'const next = structuredClone(board);';
const take = (board: string) =>
  `Object.assign(${board}.tasks[id], { status: 'in_progress', owner }); ${board}.revision++;`;

const claim: Attempts = {
  opening: `${tasks('board', 'readyIds')} ${tasks('refusals', 'blocked, notPending')}
    ${tasks('save', 'saveBoard')} export async function claimTask(dir, board, id, owner)`,
  right: [
    `${CLAIM_CHECKS} const tasks = { ...board.tasks, [id]: { ...task, status: 'in_progress', owner } };
     await saveBoard(dir, { ...board, revision: board.revision + 1, tasks });`,
    `${CLAIM_CHECKS} const next = JSON.parse(JSON.stringify(board)); ${take('next')}
     await saveBoard(dir, next);`,
  ],
  plain: ['caller’s board has changed', 'does not hold the claim', 'the claim did not'],
  wrong: [
    [
      'copies two levels of three',
      `${CLAIM_CHECKS} const next = { ...board, tasks: { ...board.tasks } }; ${take('next')}
       await saveBoard(dir, next);`,
      'caller’s board has changed',
    ],
    [
      'swallows the failure',
      `${CLAIM_CHECKS} ${take('board')} await saveBoard(dir, board).catch(() => {});`,
      'does not hold the claim',
    ],
    [
      'drops the checks',
      `const next = structuredClone(board); ${take('next')} await saveBoard(dir, next);`,
      'should have been refused',
    ],
    [
      'copies the task but not the table that holds it',
      `${CLAIM_CHECKS} const next = { ...board }; next.tasks[id] = { ...task }; ${take('next')}
       await saveBoard(dir, next);`,
      'caller’s board has changed',
    ],
    [
      'copies after the change',
      `${CLAIM_CHECKS} ${take('board')} await saveBoard(dir, structuredClone(board));`,
      'caller’s board has changed',
    ],
    [
      'saves the original',
      `${CLAIM_CHECKS} ${COPY} ${take('next')} await saveBoard(dir, board);`,
      'does not hold the claim',
    ],
    [
      'does not wait for the save',
      `${CLAIM_CHECKS} ${COPY} ${take('next')} saveBoard(dir, next);`,
      'does not hold the claim',
    ],
    [
      'forgets the revision',
      `${CLAIM_CHECKS} ${COPY} ${take('next')} next.revision--; await saveBoard(dir, next);`,
      'from revision 5 to 6',
    ],
    [
      'builds a new board without the later task',
      `${CLAIM_CHECKS} const next = { ...board, tasks: { check: board.tasks.check, [id]: { ...task } } };
       ${take('next')} await saveBoard(dir, next);`,
      'changed something else',
    ],
  ],
};

const complete: Attempts = {
  opening: `${tasks('board', 'readyIds')} export function unlockedBy(board, candidate)`,
  right: [
    `const waited = (id) => board.tasks[id].blocked_by.some((other) => board.tasks[other].status !== 'completed');
     return readyIds(candidate).filter(waited).reverse();`,
  ],
  plain: [
    'unlocks [report], not [notes, report]',
    'did not return a list',
    'did not return a list',
  ],
  wrong: [
    [
      'leaves out tasks that wait for nothing',
      'return readyIds(candidate).filter((id) => board.tasks[id].blocked_by.length > 0);',
      'not [report, review]',
    ],
    [
      'reports all that waited for the task',
      `const all = Object.values(candidate.tasks);
       const done = all.find(({ id, status }) => status !== board.tasks[id].status);
       return all.filter((task) => task.blocked_by.includes(done.id)).map(({ id }) => id);`,
      'not [report, publish]',
    ],
    ['reports nothing', 'return [];', 'not []'],
    [
      'compares the boards the wrong way round',
      'return readyIds(board).filter((id) => !readyIds(candidate).includes(id));',
      'not []',
    ],
    [
      'stops at the first',
      'return readyIds(candidate).filter((id) => !readyIds(board).includes(id)).slice(0, 1);',
      'unlocks [archive, report]',
    ],
    [
      'drops as many as were ready before',
      'return readyIds(candidate).slice(readyIds(board).length);',
      'not [review]',
    ],
  ],
};

const DAMAGED = 'neither the old board nor the new';
const REPLACE = 'await rename(temporary, boardFile(dir));';
const write = (path: string, board = 'board') =>
  `await writeFile(${path}, JSON.stringify(${board}), { flush: true });`;
const SYNC = 'await syncFolder(dir);';
const save: Attempts = {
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
      `await writeFile(temporary, JSON.stringify(board)); ${REPLACE} await syncFolder(dir);`,
      DAMAGED,
    ],
    [
      'does not sync the folder',
      `await writeFile(temporary, JSON.stringify(board), { flush: true }); ${REPLACE}`,
      'the file is the old board',
    ],
    [
      'trips over the temporary file of a killed save',
      `await writeFile(temporary, JSON.stringify(board), { flush: true, flag: 'wx' }); ${REPLACE}
       await syncFolder(dir);`,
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

const LOAD = 'const board = await loadBoard(dir);';
const CHECK = "if (board.tasks[id].status !== 'pending') throw notPending(board.tasks[id]);";
const SAVE = `${take('board')} await saveBoard(dir, board);`;
const lock: Attempts = {
  opening: `${tasks('claim', 'claimTask')} ${tasks('load', 'loadBoard')} ${tasks('save', 'saveBoard')}
    ${tasks('lock', 'withLock')} ${tasks('refusals', 'notPending')}
    import { mkdir, rmdir } from 'node:fs/promises';
    export async function claimOnce(dir, id, owner)`,
  right: ['return withLock(dir, () => claimTask(dir, id, owner));'],
  plain: ['Both are told', 'Both are told', 'no good reason'],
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
      'no good reason',
    ],
    [
      'does not wait for the lock',
      'withLock(dir, () => claimTask(dir, id, owner));',
      'Both are told',
    ],
    [
      'does not wait for the claim inside the lock',
      'let claim; await withLock(dir, async () => { claim = claimTask(dir, id, owner); claim.catch(() => {}); }); await claim;',
      'no good reason',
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
    ['never settles', 'await new Promise(() => {});', 'never gets an answer'],
  ],
};

export const ATTEMPTS = { claim, complete, save, lock };
