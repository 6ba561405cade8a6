// The pages that a transaction has changed in memory. They are known
// by what it goes on to write.

import type {
  Disk,
  Drawing,
  View,
} from '../../../src/trace/drawing.ts';
import { journalOf, pagesOf, type Copy } from './files.ts';
import {
  DATABASE,
  JOURNAL,
  pageTile,
  type State,
} from './page-tile.ts';
import { boardOfCommit } from './rollback.ts';
import { draw } from './tile.ts';

const UNTOUCHED: State = { tone: 'absent' };
const WRITTEN: State = {
  tone: 'absent',
  word: { en: 'written', zh: '已写出' },
};
const WAITING: State = {
  tone: 'plain',
  word: { en: 'to write', zh: '待写出' },
};
const LOST: State = {
  tone: 'absent',
  word: { en: 'lost', zh: '丢了' },
};

/** SQLite copies a page to the journal just before it changes it. */
function isChanged(disk: Disk, number: number): boolean {
  const file = disk.file(JOURNAL);
  const copies = file ? journalOf(file).copies : [];
  return copies.some((copy) => copy.number === number);
}

/** The first version on those disks that is not the old one. */
function newVersion(disks: Disk[], old: Copy): Copy | undefined {
  return disks
    .flatMap(
      (disk) => pagesOf(disk.file(DATABASE))[old.number - 1] ?? [],
    )
    .find(
      ({ page }) => JSON.stringify(page) !== JSON.stringify(old.page),
    );
}

const view: View = (_value, context) => {
  const { earlier, disk, later, locks, box } = context;
  const board = boardOfCommit(context);
  const past = [...earlier, disk];
  return board.first.map((old) => {
    const { number } = old;
    const tile = (state: State, copy = { number }): Drawing =>
      draw(pageTile('new', copy, state, board), box.width);
    if (newVersion(past, old)) return tile(WRITTEN);
    if (!past.some((one) => isChanged(one, number)))
      return tile(UNTOUCHED);
    const isUnderWay = locks.length > 0 && isChanged(disk, number);
    return isUnderWay
      ? tile(WAITING, newVersion(later, old))
      : tile(LOST);
  });
};

export default view;
