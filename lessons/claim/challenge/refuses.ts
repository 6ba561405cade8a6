// The rule: a task that is blocked or taken is refused as such.

import type { Rule } from '../../../src/trace/outcome.ts';
import { savedBoard } from '../../common/saved-board.ts';
import honest from './honest.ts';

const refuses: Rule = (outcome) => {
  const check = savedBoard(outcome)?.tasks.check;
  const code = check?.status === 'pending' ? 'blocked' : 'not_pending';
  if (outcome.output[0].includes(`got ${code}`)) return honest(outcome);
  return {
    en: `This claim should have been refused with ${code}.`,
    zh: `这次认领本该被拒绝，错误码应是 ${code}。`,
  };
};

export default refuses;
