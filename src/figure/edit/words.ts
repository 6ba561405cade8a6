// The words for changing the code.

import type { Language } from '../../trace/words.ts';

const en = {
  invitation: 'Change the code, then press **Apply** or Ctrl+Enter.',
  edited: '**Edited:** this is not the original code.',
  fromLink:
    '**This link holds changed code.** Read it first. It runs only when you ask, in a sandbox with no network.',
  linked: '**From a link:** this is not the original code. Your own edits are kept apart.',
  unkept: 'This browser does not store your edits, so copy what you want to keep.',
  allow: 'Run this code',
  apply: 'Apply',
  reset: 'Reset',
  confirm: 'Really discard your edits?',
  leave: 'Close',
};

const zh: typeof en = {
  invitation: '改动代码，再按**应用**或 Ctrl+Enter。',
  edited: '**已改动：**这不是原来的代码。',
  fromLink: '**这个链接带有改动过的代码。**请先读一读。你同意之后它才会在没有网络的沙箱里运行。',
  linked: '**来自链接：**这不是原来的代码。你自己的改动另外存放，不受影响。',
  unkept: '这个浏览器不保存你的改动，想留下的内容请自行复制。',
  allow: '运行这段代码',
  apply: '应用',
  reset: '重置',
  confirm: '确定放弃改动？',
  leave: '关闭',
};

export const EDIT_WORDS: Record<Language, typeof en> = { en, zh };
