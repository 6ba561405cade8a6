// The rule: the claim is of the task and the owner that were given.

import type { Rule } from '../../../src/trace/outcome.ts';
import { savedBoard } from '../../common/saved-board.ts';

const another: Rule = (outcome) => {
  const board = savedBoard(outcome);
  const { status, owner } = board?.tasks.check ?? {};
  const isClaimed = status === 'in_progress' && owner === 'worker-b';
  if (isClaimed && board?.revision === 4) return;
  return {
    en: 'The file should give `check` to worker-b, at revision 4.',
    zh: '文件里 `check` 应当归 worker-b，修订号是 4。',
  };
};

export default another;
