// The table and the index of a database that has a write-ahead log.

import type { View } from '../../../src/trace/drawing.ts';
import { pagesOf } from './files.ts';
import { boardOf, DATABASE, pageTile, STATES } from './page-tile.ts';
import { draw } from './tile.ts';

const view: View = (_text, context) => {
  const { disk, box } = context;
  const board = boardOf(context);
  return pagesOf(disk.file(DATABASE))
    .slice(1)
    .map((copy) =>
      pageTile('page', copy, STATES[copy.durability], board),
    )
    .map((tile) => draw(tile, box.width));
};

export default view;
