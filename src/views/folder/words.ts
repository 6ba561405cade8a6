// The words of the view of a folder.

import type { Language } from '../../trace/words.ts';

const en = {
  kinds: { file: 'file', folder: 'folder', link: 'link' },
  purposes: { lock: 'lock', temporary: 'temporary' },
  changes: { new: 'new', written: 'changed', gone: 'gone' },
  durable: 'durable',
  atRisk: { name: 'name not synced', data: 'bytes not synced', both: 'not synced' },
  sameAs: (path: string) => `same file as ${path}`,
  size: (size: number) => (size === 0 ? 'empty' : `${size.toLocaleString('en')} B`),
  more: (count: number) => `${count} more are not shown.`,
  empty: 'No files',
};

const zh: typeof en = {
  kinds: { file: '文件', folder: '目录', link: '链接' },
  purposes: { lock: '锁', temporary: '临时' },
  changes: { new: '新建', written: '有改动', gone: '已不在' },
  durable: '已落盘',
  atRisk: { name: '名字未落盘', data: '内容未落盘', both: '未落盘' },
  sameAs: (path) => `与 ${path} 是同一文件`,
  size: (size) => (size === 0 ? '空' : `${size} 字节`),
  more: (count) => `还有 ${count} 项未显示。`,
  empty: '没有文件',
};

export const WORDS: Record<Language, typeof en> = { en, zh };
