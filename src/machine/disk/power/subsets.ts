// Which sets of changes a search tries.

import { COMBINED_CHANGES } from '../../../trace/survivors.ts';

/** How many sets can be tried in full. */
export const MAX_SETS = 2 ** COMBINED_CHANGES;

export function* everySubset<Item>(items: Item[]): Generator<Item[]> {
  for (let bits = 0; bits < 2 ** items.length; bits++) {
    yield items.filter((_, index) => bits & (1 << index));
  }
}

/** For too many to combine: each prefix, each item alone lost, and each item alone kept. */
export function* someSubsets<Item>(items: Item[]): Generator<Item[]> {
  for (let count = items.length; count >= 0; count--) yield items.slice(0, count);
  for (const item of items) yield items.filter((other) => other !== item);
  for (const item of items) yield [item];
}
