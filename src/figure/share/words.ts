// The words of the share menu.

import type { Language } from '../../trace/words.ts';

const en = {
  title: 'Share this step',
  close: 'Close',
  link: ['Link', 'Opens on this step, with your breakpoints.'],
  element: ['Element', 'For a post that can load scripts.'],
  frame: ['Iframe', 'For a site that allows only iframes.'],
  picture: ['Picture', 'For a site that allows neither.'],
  copy: 'Copy',
  copied: 'Copied',
  copyByHand: 'The browser did not allow copying. The text is selected: copy it yourself.',
  save: 'Save PNG',
  saving: 'Drawing…',
  noPicture:
    'The picture could not be made. Check the connection, and that this page allows “img-src data:”.',
  withoutEdits: 'It shows the original code. The link and the iframe carry your edits.',
  tooLarge: 'Your edits are larger than the 1 MB that a link can hold.',
};

const zh: typeof en = {
  title: '分享这一步',
  close: '关闭',
  link: ['链接', '打开后停在这一步，断点也会保留。'],
  element: ['元素', '适合可以加载脚本的文章。'],
  frame: ['Iframe', '适合只允许 iframe 的网站。'],
  picture: ['图片', '两者都不允许时，就用图片。'],
  copy: '复制',
  copied: '已复制',
  copyByHand: '浏览器不允许自动复制。文字已经选中，请手动复制。',
  save: '保存 PNG',
  saving: '正在生成…',
  noPicture: '图片没能生成。请检查网络连接，并确认本页允许“img-src data:”。',
  withoutEdits: '它显示的是原来的代码。你的改动只包含在链接和 iframe 里。',
  tooLarge: '你的改动超过了链接 1 MB 的上限。',
};

export const SHARE_WORDS: Record<Language, typeof en> = { en, zh };
