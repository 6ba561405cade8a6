// Sets of places in a file, as lists of ranges.

import type { ByteRange } from '../../trace/values.ts';
import { endOf, isTruncation } from './versions.ts';
import type { ByteEdit } from './versions.ts';

/** Sorts and joins ranges, and leaves out what lies past `size`. */
export function merged(ranges: ByteRange[], size: number): ByteRange[] {
  const result: ByteRange[] = [];
  for (const [start, fullEnd] of ranges.toSorted(([a], [b]) => a - b)) {
    const end = Math.min(fullEnd, size);
    const last = result.at(-1);
    if (last && start <= last[1]) last[1] = Math.max(last[1], end);
    else if (start < end) result.push([start, end]);
  }
  return result;
}

/** The bytes that these edits wrote or added, in a file that now has this size. */
export function touchedBy(edits: ByteEdit[], size: number): ByteRange[] {
  const ranges = edits.map((edit): ByteRange => {
    if (isTruncation(edit)) return [endOf(edit), Infinity];
    return [edit.kind === 'write' ? Math.min(edit.start, edit.from) : edit.from, endOf(edit)];
  });
  return merged(ranges, size);
}

/** Both lists must be merged. */
export function without(ranges: ByteRange[], holes: ByteRange[]): ByteRange[] {
  return ranges.flatMap(([start, end]) => {
    const inside = holes.filter(([from, to]) => from < end && to > start);
    const starts = [start, ...inside.map(([, to]) => to)];
    const parts = starts.map((from, index): ByteRange => [from, inside[index]?.[0] ?? end]);
    return parts.filter(([from, to]) => from < to);
  });
}

/** Where `after` does not have the bytes of `before`. */
export function differing(before: Uint8Array, after: Uint8Array): ByteRange[] {
  const ranges: ByteRange[] = [];
  for (let index = 0; index < before.length; index++) {
    if (before[index] === after[index]) continue;
    const last = ranges.at(-1);
    if (last?.[1] === index) last[1]++;
    else ranges.push([index, index + 1]);
  }
  return ranges;
}
