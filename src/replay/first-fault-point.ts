// The call that the menu of faults opens on.

import { covers } from './covers.ts';
import type { Cursor, Route } from './route.ts';

/** The call that is broken already, or else the next one that changes what a panel shows. */
export function firstFaultPoint({ trace: { moves }, paths = [] }: Route, cursor: Cursor): number {
  const broken = moves.findLastIndex(({ fault }) => fault);
  if (broken >= 0) return broken;
  const matters = moves.map(
    ({ op, changed }) =>
      op !== 'open' && changed.some((path) => paths.some((shown) => covers(shown, path))),
  );
  const found = [matters.indexOf(true, cursor.moves), matters.lastIndexOf(true)];
  // A run with no calls has only the place after its end.
  const last = Math.max(0, moves.length - 1);
  return found.find((index) => index >= 0) ?? Math.min(cursor.moves, last);
}
