// The rule: the board that was given is in the folder that was given.

import type { Rule } from '../../../src/trace/outcome.ts';
import {
  boardBeforeClaim,
  isSameBoard,
} from '../../common/expected-board.ts';
import { savedBoard } from '../../common/saved-board.ts';

const asGiven: Rule = (outcome) => {
  const board = savedBoard(outcome, 'backup');
  if (isSameBoard(board, boardBeforeClaim())) return;
  return {
    en: '`backup/tasks.json` is not the board that was given.',
    zh: '`backup/tasks.json` 不是传进来的那个任务板。',
  };
};

export default asGiven;
