// What the codes of the task board's errors mean. Their messages are in English.

import type { Problem } from '../../trace/problem.ts';
import type { Language } from '../../trace/words.ts';

const ZH = new Map(
  Object.entries({
    bad_id: '任务 id 或负责人的名字不合法。',
    bad_text: '文字是空白、太长或不合要求。',
    bad_dependency: '依赖不合法，比如不存在，或者就是任务自己。',
    bad_board: '文件读不出来，或者不是合法的任务板。',
    board_full: '任务板已满。',
    duplicate_id: '这个 id 已被占用。',
    unknown_task: '没有这个任务。',
    not_pending: '任务已被认领或已完成。',
    blocked: '任务的依赖还没完成。',
    not_in_progress: '任务不在进行中，不能完成。',
    wrong_owner: '只有负责人才能完成任务。',
    locked: '一直没等到锁。',
    save_failed: '保存失败。',
    save_unconfirmed: '文件已替换，但未必已经落盘。',
  }),
);

export function explain({ name, code }: Problem, language: Language): string | undefined {
  return name === 'TaskError' && language === 'zh' ? ZH.get(`${code}`) : undefined;
}
