// The pages of the database file, and the lock that is held on it.

import type { View } from '../../../src/trace/drawing.ts';
import { pagesOf } from './files.ts';
import { levelOf } from './levels.ts';
import { DATABASE, pageTile, STATES } from './page-tile.ts';
import { boardOfCommit } from './rollback.ts';
import { draw, type Tile } from './tile.ts';

const view: View = (_text, context) => {
  const { disk, locks, box } = context;
  const board = boardOfCommit(context);
  const tiles = pagesOf(disk.file(DATABASE)).map((copy) =>
    pageTile('page', copy, STATES[copy.durability], board),
  );
  const level = levelOf(locks.filter(({ path }) => path === DATABASE));
  const lock: Tile = {
    name: 'lock',
    tone: level ? 'held' : 'absent',
    heading: {
      left: { en: 'lock', zh: '锁' },
      right: level ?? { en: 'none', zh: '无' },
      colour: level && 'blue',
    },
  };
  return [...tiles, lock].map((tile) => draw(tile, box.width));
};

export default view;
