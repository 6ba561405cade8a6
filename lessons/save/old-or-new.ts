// The rule: the old board or the new, and the new after a return.

import type { Rule } from '../../src/trace/outcome.ts';
import {
  boardBeforeClaim,
  isSameBoard,
  withClaim,
} from '../common/expected-board.ts';
import { savedBoard } from '../common/saved-board.ts';

const oldOrNew: Rule = (outcome) => {
  const board = savedBoard(outcome);
  const old = boardBeforeClaim();
  if (isSameBoard(board, withClaim(old, 'run', 'worker-a'))) return;
  if (!isSameBoard(board, old)) {
    return {
      en: 'The file is neither the old board nor the new.',
      zh: '文件既不是旧任务板，也不是新任务板。',
    };
  }
  if (outcome.output.join('').includes('worker-a claimed run')) {
    return {
      en: 'The save returned, but the file is the old board.',
      zh: '保存已经返回，文件却还是旧任务板。',
    };
  }
};

export default oldOrNew;
