// The lesson's rule. And as no call fails here, a save must work.

import type { Rule } from '../../../src/trace/outcome.ts';
import readable from '../readable.ts';

const savesSafely: Rule = (outcome) => {
  const { ends, output } = outcome;
  if (ends.includes('threw') || ends.includes('stuck')) {
    return {
      en: 'A save failed, though the disk works.',
      zh: '磁盘一切正常，保存却失败了。',
    };
  }
  // Here, only a run with two writers has no power cut.
  const [first, second, found] = output;
  const isSaved = !found || found === first || found === second;
  const complaint = readable(outcome);
  if (complaint || isSaved) return complaint;
  return {
    en: 'Both saves returned, but the file holds neither.',
    zh: '两次保存都返回了，文件里却哪个都不是。',
  };
};

export default savesSafely;
