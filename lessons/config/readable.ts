// Whatever happens, the next start must find settings that it can read.

import type { Rule } from '../../src/trace/outcome.ts';

const readable: Rule = ({ output, files }) => {
  if (output.at(-1)?.startsWith('theme: ')) return undefined;
  if (!files['config.json']) {
    return { en: 'The settings are gone.', zh: '设置全没了。' };
  }
  return { en: 'The file is damaged.', zh: '文件损坏了。' };
};

export default readable;
