// The values with which variables went out of scope.

import type { Bindings, Page } from '../trace/values.ts';
import { countWhile } from './history.ts';
import { lookUpIn, type Heap, type Variable } from './values.ts';

interface Sighting {
  step: number;
  frame: number;
  bindings: Bindings;
}

const sightings = new WeakMap<Page, Map<string, Sighting[]>>();

/** Each time that a frame was seen to have one of these variables, earliest first. */
function sightingsOf(page: Page, names: string[]): Sighting[] {
  const known = sightings.get(page) ?? new Map<string, Sighting[]>();
  sightings.set(page, known);
  const key = names.join();
  if (known.has(key)) return known.get(key)!;
  const roots = names.map((name) => name.split('.')[0]);
  const found = [...page.frames].flatMap(([frame, { at, values }]) =>
    values.flatMap((bindings, index) =>
      bindings.names.some((name) => roots.includes(name))
        ? { step: at[index], frame, bindings }
        : [],
    ),
  );
  known.set(
    key,
    found.sort((a, b) => a.step - b.step),
  );
  return found;
}

/** Those of the names that were last seen together, by this step and in a frame that is wanted. */
export function lastValues(
  heap: Heap,
  names: string[],
  isWanted: (frame: number) => boolean,
): Variable[] {
  const all = sightingsOf(heap.page, names);
  for (
    let at = countWhile(all.length, (index) => all[index].step <= heap.step) - 1;
    at >= 0;
    at--
  ) {
    if (!isWanted(all[at].frame)) continue;
    const found = names.flatMap((name) => {
      const value = lookUpIn(heap, all[at].bindings, name.split('.'))?.value;
      return value === undefined ? [] : { name, value, isOutOfScope: true };
    });
    if (found.length > 0) return found;
  }
  return [];
}
