// One thing that a power cut leaves open, and what can be left of it.

import type { Resource } from '../../../trace/footprint.ts';
import type { NameChange } from '../state.ts';
import type { FileRisk } from './file-remains.ts';

/** One thing that a cut can leave. */
export type Remnant =
  | { risk: FileRisk; option: string; isTorn: boolean; digest(): string }
  | { risk?: undefined; kept: NameChange[] };

export interface Remnants {
  /** Distinct, and the plainest first. That nothing survives is not among them. */
  list: Iterable<Remnant>;
  /** A plan can leave no other. */
  isAll: boolean;
}

/** `coarse` tears a file in one way, and `fine` a short one at every byte. */
export type Detail = 'coarse' | 'usual' | 'fine';

export interface Doubt {
  /** For a file: a key for its unsynced changes, and about how many remnants `fine` adds. */
  weigh?(): { key: string; fineCuts: number };
  /** What it is about, as an outcome has them. */
  paths(): string[];
  /** For a file: how many of its bytes are seen when this is read so far. Its status shows none. */
  reachOf?(resource: Resource, reach: number): number;
  /** Of a file, those that differ in their lengths or within `reach`. */
  remnants(detail: Detail, reach: number): Remnants;
}

/** Passes over those with the key of an earlier or a `known` one. */
export function* distinct<Item>(
  items: Iterable<Item>,
  keyOf: (item: Item) => unknown,
  known: Item[],
): Generator<Item> {
  const keys = new Set(known.map(keyOf));
  for (const item of items) if (keys.size < keys.add(keyOf(item)).size) yield item;
}
