// A file that is no readable text, told by how it stands to what it was.

import type { Language } from '../../trace/words.ts';
import { SEARCH_WORDS } from './words.ts';

/** Fewer zeros in a row are as likely part of a record. */
const LONG_RUN = 4;

/** Both have one letter for each byte. `before` is absent for a new file. */
export function describeBytes(now: string, before: string | undefined, language: Language): string {
  const words = SEARCH_WORDS[language].bytes;
  if (now === before) return words.same;
  if (before?.startsWith(now)) return words.shortened(now.length, before.length);
  const isLonger = before && now.startsWith(before);
  const added = isLonger ? now.slice(before.length) : now;
  let zeros = 0;
  while (added[added.length - 1 - zeros] === '\0') zeros++;
  const tail = zeros >= Math.min(LONG_RUN, added.length) ? words.zeros(zeros) : '';
  if (isLonger) return words.longer(added.length) + tail;
  if (!before) return words.fresh(now.length) + tail;
  let changed = 0;
  for (let at = 0; at < now.length; at++) if (now[at] !== before[at]) changed++;
  return words.changed(changed, now.length) + tail;
}
