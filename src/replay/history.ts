// Looking things up in ascending lists.

import type { Changes } from '../trace/values.ts';

/** How many of the first `length` indexes pass a test that is true up to some point. */
export function countWhile(length: number, passes: (index: number) => boolean): number {
  let low = 0;
  let high = length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (passes(middle)) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function countUpTo(ascending: ArrayLike<number>, limit: number): number {
  return countWhile(ascending.length, (index) => ascending[index] <= limit);
}

export function valueAt<T>(history: Changes<T> | undefined, at: number): T | undefined {
  return history?.values[countUpTo(history.at, at) - 1];
}
