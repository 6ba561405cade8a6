// The words of the views of tasks.

import type { Language } from '../../trace/words.ts';

const en = {
  statuses: { pending: 'pending', in_progress: 'in progress', completed: 'completed' },
  ready: 'ready',
  waitsFor: (ids: string[]) => `waits for ${ids.join(', ')}`,
  emptyFile: 'An empty file',
  noTasks: 'No tasks',
  changed: 'changed',
};

const zh: typeof en = {
  statuses: { pending: '待处理', in_progress: '进行中', completed: '已完成' },
  ready: '就绪',
  waitsFor: (ids) => `等待 ${ids.join('、')}`,
  emptyFile: '空文件',
  noTasks: '没有任务',
  changed: '有改动',
};

export type TaskWords = typeof en;
export const WORDS: Record<Language, TaskWords> = { en, zh };
