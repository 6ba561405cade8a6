// Each lock file: who holds it, who waits, and whether it has a name.

import type { View, ViewContext } from '../../src/trace/drawing.ts';
import { draw, type Row, type Tile } from '../common/pictures/tile.ts';

const HOLDS = { right: { en: 'holds', zh: '持有' }, colour: 'blue' };
const WAITS = { right: { en: 'waits', zh: '等待' }, colour: 'amber' };
const FREE = { en: 'free', zh: '空闲' };
const DELETED = { en: 'deleted', zh: '已删除' };

/** A lock belongs to a file, which can outlive its name. */
function tileOf(
  context: ViewContext,
  path: string,
  ino?: number,
): Tile {
  const { disk, locks, waits, processes } = context;
  const rows: Row[] = [
    ...locks
      .filter((lock) => lock.ino === ino)
      .map(({ process }) => ({ left: processes[process], ...HOLDS })),
    ...waits
      .filter(({ lock }) => lock?.ino === ino)
      .map(({ process }) => ({ left: processes[process], ...WAITS })),
  ];
  if (disk.file(path)?.ino !== ino) {
    const heading = { left: path, right: DELETED, colour: 'red' };
    return { name: 'deleted', tone: 'bad', heading, rows };
  }
  return rows.length > 0
    ? { name: path, tone: 'held', heading: { left: path }, rows }
    : {
        name: path,
        tone: 'plain',
        heading: { left: path, right: FREE },
      };
}

const view: View = (_text, context) => {
  const { disk, locks, waits, box } = context;
  const files = [
    ...disk.files.filter(({ path }) => path.endsWith('.lock')),
    ...locks,
    ...waits.flatMap(({ lock }) => lock ?? []),
  ];
  const paths = new Map(files.map(({ ino, path }) => [ino, path]));
  const tiles = [...paths].map(([ino, path]) =>
    tileOf(context, path, ino),
  );
  const none: Tile = {
    name: 'none',
    tone: 'absent',
    heading: { left: { en: 'no lock file', zh: '没有锁文件' } },
  };
  return (tiles.length > 0 ? tiles : [none]).map((tile) =>
    draw(tile, box.width),
  );
};

export default view;
