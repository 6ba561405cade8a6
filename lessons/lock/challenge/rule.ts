// The lesson's rule. And with no faults, each worker has a fair answer.

import type { Outcome, Rule } from '../../../src/trace/outcome.ts';
import {
  boardBeforeClaim,
  isSameBoard,
  withClaim,
  withTask,
} from '../../common/expected-board.ts';
import oneWinner, { winsOf } from '../../common/one-winner.ts';
import { pending } from '../../common/pending.ts';
import { savedBoard } from '../../common/saved-board.ts';

const ANSWER = /^(\S+) (?:claimed|got (.+) for) (\S+)$/m;

const fairAnswers: Rule = (outcome) => {
  // The last process is no worker: it only reads the board.
  for (const printed of outcome.output.slice(0, -1)) {
    const [, owner, code, id] = ANSWER.exec(printed) ?? [];
    if (owner === undefined) {
      return {
        en: 'A worker never gets an answer.',
        zh: '有执行者始终得不到答复。',
      };
    }
    if (code === undefined) continue;
    // A winner can be killed after its commit, and never say so.
    const taken =
      winsOf(outcome).some((win) => win.id === id) ||
      savedBoard(outcome)?.tasks[id]?.status === 'in_progress';
    if (code === 'not_pending' && taken) continue;
    // A slow winner can hold the lock until the other gives up.
    if (code === 'locked' && winsOf(outcome).length > 0) continue;
    return {
      en: `${owner} gets ${code}, which is neither a win nor a lost race.`,
      zh: `${owner} 得到的是 ${code}，既没有赢，也不是输给了对方。`,
    };
  }
};

const onlyClaims: Rule = (outcome) => {
  const wins = winsOf(outcome);
  let expected = boardBeforeClaim();
  // Some trials add this task first.
  if (outcome.output.some((text) => / notes$/m.test(text))) {
    expected = withTask(expected, pending('notes', 'Tidy the notes'));
  }
  for (const { id, owner } of wins) {
    expected = withClaim(expected, id, owner);
  }
  if (isSameBoard(savedBoard(outcome), expected)) return;
  return {
    en: 'A claim must add 1 to the revision, and change no other task.',
    zh: '每次认领应当让修订号加一，此外不改动别的任务。',
  };
};

export default (outcome: Outcome): ReturnType<Rule> =>
  oneWinner(outcome) ?? fairAnswers(outcome) ?? onlyClaims(outcome);
