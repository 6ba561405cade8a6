// The rule: a task has at most one winner, and the file names it.

import type { Rule } from '../../src/trace/outcome.ts';
import { savedBoard } from './saved-board.ts';

const WON = /^(\S+) claimed (\S+)$/gm;

const oneWinner: Rule = (outcome) => {
  const printed = outcome.output.join('');
  const tasks = savedBoard(outcome)?.tasks ?? {};
  const wins = [...printed.matchAll(WON)];
  if (new Set(wins.map(([, , id]) => id)).size < wins.length) {
    return {
      en: 'Both are told that they won.',
      zh: '两个执行者都以为自己认领成功了。',
    };
  }
  for (const [, owner, id] of wins) {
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
