// The words for several processes.

import type { Language } from '../../trace/words.ts';

const en = {
  lanes: 'The disk calls of each process, and the history of the files',
  look: (name: string) => `Show ${name}`,
  schedule: 'Schedule by hand',
  advance: (name: string) => `Advance ${name}`,
  undo: 'Undo',
  hint: 'Each press finishes one disk call. Click a call to break it.',
};

const zh: typeof en = {
  lanes: '各进程的磁盘调用，以及文件的变化',
  look: (name) => `查看 ${name}`,
  schedule: '手动调度',
  advance: (name) => `推进 ${name}`,
  undo: '撤销',
  hint: '每按一下，完成一次磁盘调用。点某次调用可以让它出故障。',
};

export const LANE_WORDS: Record<Language, typeof en> = { en, zh };
