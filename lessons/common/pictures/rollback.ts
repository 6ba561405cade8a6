// What the three panels of a commit share, so that their pages line up.

import type { ViewContext } from '../../../src/trace/drawing.ts';
import { boardOf, type Board } from './page-tile.ts';
import { heightOf } from './tile.ts';

/** Each panel has the header, the table, the index and a last line. */
export function boardOfCommit(context: ViewContext): Board {
  const { height } = context.box;
  return boardOf(
    context,
    (rows) => heightOf(1, rows, rows, 0) <= height,
  );
}
