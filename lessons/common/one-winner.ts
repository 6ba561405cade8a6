// The rule: a task has at most one winner, and the file names it.

import type { Outcome, Rule } from '../../src/trace/outcome.ts';
import { savedBoard } from './saved-board.ts';

const WON = /^(\S+) claimed (\S+)$/gm;

/** The claims that workers were told they had won. */
export function winsOf({
  output,
}: Outcome): { owner: string; id: string }[] {
  const lines = [...output.join('').matchAll(WON)];
  return lines.map(([, owner, id]) => ({ owner, id }));
}

const oneWinner: Rule = (outcome) => {
  const tasks = savedBoard(outcome)?.tasks ?? {};
  const wins = winsOf(outcome);
  if (new Set(wins.map(({ id }) => id)).size < wins.length) {
    return {
      en: 'Both are told that they won.',
      zh: '两个执行者都以为自己认领成功了。',
    };
  }
  for (const { owner, id } of wins) {
    const task = tasks[id];
    if (task?.owner === owner && task.status === 'in_progress')
      continue;
    return {
      en: `${owner} won ${id}, but the file does not say so.`,
      zh: `${owner} 认领到了 ${id}，文件里却没有记录。`,
    };
  }
};

export default oneWinner;
