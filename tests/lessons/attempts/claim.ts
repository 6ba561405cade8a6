// Answers to the challenge of the lesson `claim`.

import { take, tasks, type Attempts } from './attempts.ts';

const CLAIM_CHECKS = `const task = board.tasks[id];
  if (task.status !== 'pending') throw notPending(task);
  if (!readyIds(board).includes(id)) throw blocked(task, task.blocked_by);`;
const COPY = 'const next = structuredClone(board);';

export const claim: Attempts = {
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
    ...['next.revision = 6;', "next.tasks[id].owner = 'worker-a';"].map((constant) => [
      `holds the constant ${constant}`,
      `${CLAIM_CHECKS} ${COPY} ${take('next')} ${constant} await saveBoard(dir, next);`,
      'should give `check` to worker-b',
    ]),
    [
      'swallows the failure',
      `${CLAIM_CHECKS} ${take('board')} await saveBoard(dir, board).catch(() => {});`,
      'does not hold the claim',
    ],
    [
      'drops the checks',
      `${COPY} ${take('next')} await saveBoard(dir, next);`,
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
