// A file that is no readable text, told by how it stands to what it was.

import { sameBytes } from '../../replay/data.ts';
import type { Language } from '../../trace/words.ts';
import { SEARCH_WORDS } from './words.ts';

/** Fewer zeros in a row are as likely part of a record. */
const LONG_RUN = 4;

function startsWith(whole: Uint8Array, start: Uint8Array): boolean {
  return sameBytes(whole.subarray(0, start.length), start);
}

/** `before` is absent for a new file. */
export function describeBytes(
  now: Uint8Array,
  before: Uint8Array | undefined,
  language: Language,
): string {
  const words = SEARCH_WORDS[language].bytes;
  if (sameBytes(now, before)) return words.same;
  if (before && startsWith(before, now)) return words.shortened(now.length, before.length);
  const isLonger = before?.length && startsWith(now, before);
  const added = isLonger ? now.subarray(before.length) : now;
  const zeros = added.length - 1 - added.findLastIndex((byte) => byte !== 0);
  const tail = zeros >= Math.min(LONG_RUN, added.length) ? words.zeros(zeros) : '';
  if (isLonger) return words.longer(added.length) + tail;
  if (zeros === now.length) return words.allZeros(zeros);
  if (!before?.length) return words.fresh(now.length) + tail;
  const changed = now.reduce((count, byte, at) => count + Number(byte !== before[at]), 0);
  return words.changed(changed, now.length) + tail;
}
