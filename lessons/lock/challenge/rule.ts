// The lesson's rule. And with no faults, each worker wins or has lost.

import type { Rule } from '../../../src/trace/outcome.ts';
import oneWinner from '../../common/one-winner.ts';

const ANSWER = /^(\S+) (?:claimed|got (.+) for) (\S+)$/m;

const exactlyOneWinner: Rule = (outcome) => {
  const complaint = oneWinner(outcome);
  if (complaint) return complaint;
  // The last process is no worker: it only reads the board.
  for (const printed of outcome.output.slice(0, -1)) {
    const [, owner, code, id] = ANSWER.exec(printed) ?? [];
    if (owner === undefined) {
      return {
        en: 'A worker never gets an answer.',
        zh: '有执行者始终得不到答复。',
      };
    }
    if (code === undefined) continue;
    const taken = outcome.output.join('').includes(`claimed ${id}`);
    if (code === 'not_pending' && taken) continue;
    return {
      en: `${owner} is turned away with no good reason (${code}).`,
      zh: `${owner} 无故遭到拒绝（${code}）。`,
    };
  }
};

export default exactlyOneWinner;
