// Answers to the challenge of the lesson `complete`.

import { tasks, type Attempts } from './attempts.ts';

export const complete: Attempts = {
  opening: `${tasks('board', 'readyIds')} export function unlockedBy(board, candidate)`,
  right: [
    `const waited = (id) => board.tasks[id].blocked_by.some((other) => board.tasks[other].status !== 'completed');
     return readyIds(candidate).filter(waited).reverse();`,
  ],
  plain: ['unlocks [report], not [notes, report]', 'no list of ids', 'no list of ids'],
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
    ['holds a constant', "return ['report'];", 'not [report]'],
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
