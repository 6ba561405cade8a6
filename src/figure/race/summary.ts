// What a panel holds, in the few words that a race has room for.

import type { Panel } from '../../lesson/schema.ts';
import { isRecord, sameData } from '../../replay/data.ts';
import type { Content } from '../../replay/panels.ts';
import { describeChange } from '../words/content-words.ts';
import { viewOf } from '../../views/registry.ts';
import type { FigureWords } from '../words/words.ts';

function changedFields(now: unknown, before: unknown): string {
  if (!isRecord(now) || !isRecord(before)) return '';
  const changed = Object.keys(now).filter((key) => !sameData(now[key], before[key]));
  const isPlain = changed.every((key) => !(now[key] instanceof Object));
  return isPlain ? changed.map((key) => `${key}: ${now[key]}`).join(', ') : '';
}

/** What its view says of it, or else a record's new fields. */
export function summaryOf(
  panel: Panel,
  now: Content | undefined,
  before: Content | undefined,
  words: FigureWords,
): string {
  const own = now && viewOf(panel).summarize?.(now, before, words.language);
  return own || changedFields(now?.data, before?.data) || describeChange(panel, now, before, words);
}
