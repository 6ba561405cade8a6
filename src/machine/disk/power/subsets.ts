// Which sets of changes a search tries.

import { COMBINED_CHANGES } from '../../../trace/survivors.ts';

/** How many sets can be tried in full. */
export const MAX_SETS = 2 ** COMBINED_CHANGES;

export function* everySubset<Item>(items: Item[]): Generator<Item[]> {
  for (let bits = 0; bits < 2 ** items.length; bits++) {
    yield items.filter((_, index) => bits & (1 << index));
  }
}

/** The numbers below `count` or, of too many, `most` of them from the first to the last. */
export function spread(count: number, most: number): number[] {
  const length = Math.max(0, Math.min(count, most));
  return Array.from({ length }, (_, n) => n && Math.round((n * (count - 1)) / (length - 1)));
}

/**
 * For too many to combine: each prefix, each item alone lost, and each item alone kept. Of more
 * than `MAX_SETS` items it takes that many, evenly spread.
 */
export function* someSubsets<Item>(items: Item[]): Generator<Item[]> {
  const places = spread(items.length, MAX_SETS);
  yield items;
  for (const place of places.toReversed()) yield items.slice(0, place);
  for (const place of places) yield items.toSpliced(place, 1);
  for (const place of places) yield [items[place]];
}
