// The words for changing the code.

import type { Language } from '../../trace/words.ts';

const en = {
  invitation: 'Change the code, then press **Apply** or Ctrl+Enter.',
  edited: '**Edited:** this is not the original code.',
  fromLink:
    '**This link holds code.** Read it first. It runs only when you ask, in a sandbox with no network.',
  linked: '**From a link:** this is not the original code. Your own edits are kept apart.',
  reasons: {
    reset: 'This is the original code again.',
    removed: 'The file is removed.',
    outdated: '**The original has changed** since you edited it. This is its new version.',
    link: 'This link shows the original code. Your own edits are kept.',
  },
  unkept: 'This browser does not store your edits, so copy what you want to keep.',
  allow: 'Run this code',
  apply: 'Apply',
  reset: 'Reset',
  undo: 'Undo',
  restore: 'Bring back my edits',
  earlier: 'Earlier edits',
  leave: 'Close',
  files: 'Files',
  nameOf: (path: string) => `Name of ${path}`,
  remove: (path: string) => `Remove ${path}`,
  newFile: 'Name of a new file',
  add: 'Add',
  aboutFiles:
    'A file that is not code, such as `data.json`, is on the disk when a run starts. A file named `recover` runs last, and `rule` judges each run.',
  badName: 'A name may have letters, digits and `. _ - @`, with `/` after a folder.',
  takenName: 'A file or folder has that name already.',
};

const zh: typeof en = {
  invitation: '改动代码，再按**应用**或 Ctrl+Enter。',
  edited: '**已改动：**这不是原来的代码。',
  fromLink: '**这个链接带有代码。**请先读一读。你同意之后它才会在没有网络的沙箱里运行。',
  linked: '**来自链接：**这不是原来的代码。你自己的改动另外存放，不受影响。',
  reasons: {
    reset: '已恢复成原来的代码。',
    removed: '文件已删除。',
    outdated: '在你改动之后，**原来的代码更新了**。现在显示的是新版本。',
    link: '这个链接显示的是原来的代码。你自己的改动还在。',
  },
  unkept: '这个浏览器不保存你的改动，想留下的内容请自行复制。',
  allow: '运行这段代码',
  apply: '应用',
  reset: '重置',
  undo: '撤销',
  restore: '找回我的改动',
  earlier: '以前的改动',
  leave: '关闭',
  files: '文件',
  nameOf: (path) => `${path} 的名称`,
  remove: (path) => `删除 ${path}`,
  newFile: '新文件的名称',
  add: '添加',
  aboutFiles:
    '不是代码的文件（比如 `data.json`）在运行开始时就已经在磁盘上。名叫 `recover` 的文件最后运行，`rule` 则评判每一次运行。',
  badName: '名称只能包含文字、数字和 `. _ - @`，文件夹后面用 `/`。',
  takenName: '已经有同名的文件或文件夹了。',
};

export const EDIT_WORDS: Record<Language, typeof en> = { en, zh };
