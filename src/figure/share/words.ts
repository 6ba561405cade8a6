// The words of the share menu.

import type { Language } from '../../trace/words.ts';

const en = {
  title: 'Share this step',
  close: 'Close',
  link: ['Link', 'Opens on this step, with your breakpoints.'],
  element: ['Element', 'For a post that can load scripts.'],
  markdown: ['Markdown', 'This program as code blocks, for a post.'],
  iframe: ['Iframe', 'For a site that allows only iframes.'],
  picture: ['Picture', 'For a site that allows neither.'],
  paste: ['Try a post', 'Paste Markdown to open its figure.'],
  open: 'Open',
  noFigure: 'This has no <step-board> around code blocks, with a blank line after the tag.',
  copy: 'Copy',
  copied: 'Copied',
  copyByHand: 'The browser did not allow copying. The text is selected: copy it yourself.',
  save: 'Save PNG',
  saving: 'Drawing…',
  noPicture:
    'The picture could not be made. Check the connection, and that this page allows “img-src data:”.',
  holdsFiles: 'Each of these holds your own files. Whoever gets one can read them.',
  tooLarge: 'Your code or files are larger than the 1 MB that a link can hold.',
};

const zh: typeof en = {
  title: '分享这一步',
  close: '关闭',
  link: ['链接', '打开后停在这一步，断点也会保留。'],
  element: ['元素', '适合可以加载脚本的文章。'],
  markdown: ['Markdown', '把这个程序写成代码块，贴进文章。'],
  iframe: ['Iframe', '适合只允许 iframe 的网站。'],
  picture: ['图片', '两者都不允许时，就用图片。'],
  paste: ['试一篇文章', '粘贴 Markdown，打开里面的图示。'],
  open: '打开',
  noFigure: '这里没有包住代码块的 <step-board>（标签后面要空一行）。',
  copy: '复制',
  copied: '已复制',
  copyByHand: '浏览器不允许自动复制。文字已经选中，请手动复制。',
  save: '保存 PNG',
  saving: '正在生成…',
  noPicture: '图片没能生成。请检查网络连接，并确认本页允许“img-src data:”。',
  holdsFiles: '以上每一项都带着你自己的文件，拿到的人都能读到。',
  tooLarge: '你的代码或文件超过了链接 1 MB 的上限。',
};

export const SHARE_WORDS: Record<Language, typeof en> = { en, zh };
