// The words of a challenge.

import type { Language } from '../../trace/words.ts';

const en = {
  check: 'Check',
  cancel: 'Stop checking',
  checking: 'Trying every run…',
  stopped: '**Not decided.** You stopped the check.',
  passed: (tried: string) => `**Passed.** The code was right in ${tried}.`,
  failed: (complaint: string) =>
    `**Not yet.** ${complaint} The run below shows it: step back through it to see why.`,
  undecided: (why: string) => `**Not decided.** ${why}`,
  hint: (number: number) => `Hint ${number}`,
  solution: 'Show a solution',
};

const zh: typeof en = {
  check: '检查',
  cancel: '停止检查',
  checking: '正在逐一尝试各种情况…',
  stopped: '**无法判定。**你停止了检查。',
  passed: (tried) => `**通过。**在${tried}中，代码都是对的。`,
  failed: (complaint) => `**还不行。**${complaint}下面就是这次运行，往回单步走一遍就能看到原因。`,
  undecided: (why) => `**无法判定。**${why}`,
  hint: (number) => `提示 ${number}`,
  solution: '看一种解法',
};

export const CHALLENGE_WORDS: Record<Language, typeof en> = { en, zh };
