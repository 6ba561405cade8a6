// What a panel holds, in the few words that a race has room for.

import type { Panel } from '../../lesson/schema.ts';
import { isRecord, sameData } from '../../replay/data.ts';
import type { Content } from '../../replay/panels.ts';
import { describeChange } from '../views/describe.ts';
import { boardOf, changedTasks, statusWord } from '../views/tasks.ts';
import type { FigureWords } from '../words/words.ts';

function changedFields(now: unknown, before: unknown): string {
  if (!isRecord(now) || !isRecord(before)) return '';
  const changed = Object.keys(now).filter((key) => !sameData(now[key], before[key]));
  const isPlain = changed.every((key) => !(now[key] instanceof Object));
  return isPlain ? changed.map((key) => `${key}: ${now[key]}`).join(', ') : '';
}

/** For a board, its revision and who has each task that changed. For a record, its new fields. */
export function summaryOf(
  panel: Panel,
  now: Content | undefined,
  before: Content | undefined,
  words: FigureWords,
): string {
  const [board, earlier] = [now, before].map((content) => boardOf(panel.view, content?.data));
  if (board?.revision === undefined) {
    return changedFields(now?.data, before?.data) || describeChange(panel, now, before, words);
  }
  const changed = changedTasks(board, earlier).map(
    ({ name, owner, status }) => `${name}: ${owner || statusWord(status, words)}`,
  );
  return [`rev ${board.revision}`, ...changed].join(' · ');
}
