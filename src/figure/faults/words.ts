// The words for breaking a run.

import type { Language } from '../../trace/words.ts';

const en = {
  title: 'Break this call',
  earlier: 'Earlier call',
  later: 'Later call',
  close: 'Close',
  afterEnd: 'After the end',
  fail: 'Fail it',
  codes: { EIO: 'the disk is faulty', ENOSPC: 'the disk is full', EACCES: 'permission is denied' },
  instead: 'Just before it',
  kill: 'Kill the process',
  power: 'Cut the power',
  mend: 'No fault here',
  survived: 'Not durable at the cut. Choose what survives:',
  contents: {
    old: 'its last synced bytes',
    new: 'its new bytes',
    half: 'half of its new bytes',
    empty: 'no bytes',
  } as Record<string, string | undefined>,
  changes: (count: string, all: number) => `the first ${count} of ${all} unsynced changes`,
};

const zh: typeof en = {
  title: '让这次调用出故障',
  earlier: '上一次调用',
  later: '下一次调用',
  close: '关闭',
  afterEnd: '程序结束之后',
  fail: '让它失败',
  codes: { EIO: '磁盘出错', ENOSPC: '磁盘已满', EACCES: '没有权限' },
  instead: '在它之前',
  kill: '杀掉进程',
  power: '断电',
  mend: '取消这个故障',
  survived: '断电时还没落盘的内容。选择留下什么：',
  contents: { old: '上次落盘的内容', new: '新内容', half: '新内容的前一半', empty: '空文件' },
  changes: (count, all) => `${all} 项未落盘改动中的前 ${count} 项`,
};

export const FAULT_WORDS: Record<Language, typeof en> = { en, zh };
