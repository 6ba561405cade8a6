// What a panel holds, in the few words that a race has room for.

import type { Panel } from '../../lesson/schema.ts';
import { sameData } from '../../replay/data.ts';
import type { Content } from '../../replay/panels.ts';
import { describeChange } from '../views/describe.ts';
import { boardOf, statusWord } from '../views/tasks.ts';
import type { FigureWords } from '../words.ts';

/** For a board, its revision and who has each task that changed. */
export function summaryOf(
  panel: Panel,
  now: Content | undefined,
  before: Content | undefined,
  words: FigureWords,
): string {
  const [board, earlier] = [now, before].map((content) => boardOf(panel.view, content?.data));
  if (board?.revision === undefined) return describeChange(panel, now, before, words);
  const changed = board.tasks
    .filter(({ data }) => !earlier?.tasks.some((task) => sameData(task.data, data)))
    .map(({ name, owner, status }) => `${name}: ${owner || statusWord(status, words)}`);
  return [`rev ${board.revision}`, ...changed].join(' · ');
}
