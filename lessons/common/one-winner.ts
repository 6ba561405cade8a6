// The rule: a task has one winner, and the file knows who it is.

import type { Rule } from '../../src/trace/outcome.ts';
import { savedBoard } from './saved-board.ts';

const WON = /^(\S+) claimed (\S+)$/gm;
const LOST = /^(\S+) got (.+) for (\S+)$/gm;

const oneWinner: Rule = (outcome) => {
  const printed = outcome.output.join('');
  const tasks = savedBoard(outcome)?.tasks ?? {};
  const wins = [...printed.matchAll(WON)];
  if (new Set(wins.map(([, , id]) => id)).size < wins.length) {
    return {
      en: 'Both are told that they won.',
      zh: '两个执行者都被告知认领成功。',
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
  for (const [, owner, code, id] of printed.matchAll(LOST)) {
    const winner = tasks[id]?.owner ?? owner;
    if (code === 'not_pending' && winner !== owner) continue;
    return {
      en: `${owner} is turned away with no good reason (${code}).`,
      zh: `${owner} 无故遭到拒绝（${code}）。`,
    };
  }
  const answers = wins.length + (printed.match(LOST)?.length ?? 0);
  const killed = outcome.ends.filter((end) => end === 'killed');
  // The last process is no worker: it only reads the board.
  if (answers + killed.length < outcome.ends.length - 1) {
    return {
      en: 'A worker never gets an answer.',
      zh: '有执行者始终得不到答复。',
    };
  }
  if (wins.length + killed.length === 0) {
    return { en: 'Nobody wins.', zh: '没有人认领成功。' };
  }
};

export default oneWinner;
