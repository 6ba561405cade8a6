// With no fault, the save must go through.

import type { Rule } from '../../../src/trace/outcome.ts';

const works: Rule = ({ output, files }) => {
  if (!output[0].includes('saved')) {
    return {
      en: 'The save did not return.',
      zh: '保存没能正常返回。',
    };
  }
  if (files['notes.txt'] === 'tea') return;
  return {
    en: 'The file does not hold the bytes that were given.',
    zh: '文件里不是传进来的那些字节。',
  };
};

export default works;
