// The words for a reader's own files.

import type { Language } from '../../trace/words.ts';

const en = {
  choose: { file: 'Choose a file', folder: 'Choose a folder' },
  drop: 'or drop it on the figure.',
  stays: 'Nothing is uploaded.',
  operation: 'Operation',
  go: 'Go',
  download: 'Download the result',
  unkept: 'This tab cannot store these files, so download them before you leave.',
  refusals: {
    wantsFile: 'Choose one file.',
    empty: 'That folder has no files.',
    tooMany: 'That is over the limit of 2,000 files.',
    tooLarge: 'That is over the disk limit of 16 MB.',
    unreadable: 'The browser could not read that.',
    noZip: 'The part that makes a zip could not be downloaded. Try again.',
  },
};

const zh: typeof en = {
  choose: { file: '选择文件', folder: '选择文件夹' },
  drop: '也可以把它拖到图示上。',
  stays: '不会上传任何内容。',
  operation: '操作',
  go: '执行',
  download: '下载结果',
  unkept: '这个标签页存不下这些文件，离开之前请先下载。',
  refusals: {
    wantsFile: '请只选一个文件。',
    empty: '这个文件夹里没有文件。',
    tooMany: '超过了 2,000 个文件的上限。',
    tooLarge: '超过了磁盘 16 MB 的上限。',
    unreadable: '浏览器读不了它。',
    noZip: '没能下载用来打包 zip 的部件，请重试。',
  },
};

export const OWN_WORDS: Record<Language, typeof en> = { en, zh };
