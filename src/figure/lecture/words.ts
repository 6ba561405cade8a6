// The words of a figure that fills the screen.

import type { Language } from '../../trace/words.ts';

const en = {
  leave: 'Back to the page',
  larger: 'Larger type',
  smaller: 'Smaller type, and more parts',
};

const zh: typeof en = { leave: '回到页面', larger: '放大文字', smaller: '缩小文字，显示更多部分' };

export const LECTURE_WORDS: Record<Language, typeof en> = { en, zh };
