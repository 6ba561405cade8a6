// The notes are the old ones or the new, and the new after "saved".

import type { Rule } from '../../src/trace/outcome.ts';
import { NOTES } from './notes.js';

const whole: Rule = ({ output, files }) => {
  const notes = files['notes.txt'];
  if (notes === NOTES) return undefined;
  const isSaved = output[0].includes('saved');
  if (isSaved && notes?.length > NOTES.length) {
    return {
      en: 'It said “saved”, but wrote part of the notes twice.',
      zh: '它说保存好了，却把一部分笔记写了两遍。',
    };
  }
  if (isSaved) {
    return {
      en: 'It said “saved”, but the notes are not all there.',
      zh: '它说保存好了，笔记却不完整。',
    };
  }
  if (notes === 'milk\neggs\n') return undefined;
  return {
    en: 'The save did not return, and the old notes are gone.',
    zh: '保存没能正常返回，旧笔记也毁了。',
  };
};

export default whole;
