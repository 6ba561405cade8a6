// The rule: with no fault, the next start finds what was saved.

import type { Rule } from '../../../src/trace/outcome.ts';

const asGiven: Rule = ({ output }) => {
  if (output.at(-1) === 'theme: sepia\n') return;
  return {
    en: 'The next start does not find the text that was given.',
    zh: '下次启动读到的不是传进来的内容。',
  };
};

export default asGiven;
