// The rule: a claim is in the file, or else it has left no trace.

import type { Rule } from '../../../src/trace/outcome.ts';
import {
  boardBeforeClaim,
  isSameBoard,
  withClaim,
} from '../../common/expected-board.ts';
import { savedBoard } from '../../common/saved-board.ts';

const honest: Rule = (outcome) => {
  const [printed] = outcome.output;
  // That error comes after the commit, so the claim did happen.
  if (printed.includes('got save_unconfirmed')) return;
  if (printed.includes('My board has changed')) {
    return {
      en: 'The claim failed, but the caller’s board has changed.',
      zh: '认领失败了，调用方的任务板却变了。',
    };
  }
  if (!printed.includes('worker-a claimed run')) return;
  const board = savedBoard(outcome);
  const { status, owner } = board?.tasks.run ?? {};
  if (status !== 'in_progress' || owner !== 'worker-a') {
    return {
      en: 'The call returned, but the file does not hold the claim.',
      zh: '调用正常返回了，文件里却没有这次认领。',
    };
  }
  if (board?.revision !== 6) {
    return {
      en: 'The claim should take the file from revision 5 to 6.',
      zh: '这次认领应当让文件的修订号从 5 变成 6。',
    };
  }
  const expected = withClaim(boardBeforeClaim(), 'run', 'worker-a');
  if (!isSameBoard(board, expected)) {
    return {
      en: 'The claim has changed something else in the file.',
      zh: '这次认领还改动了文件里别的内容。',
    };
  }
};

export default honest;
