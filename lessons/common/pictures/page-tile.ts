// A page as a tile: what it holds, and whether that is on the disk.

import type {
  Disk,
  Durability,
  ViewContext,
} from '../../../src/trace/drawing.ts';
import { framesOf, pagesOf, type Copy } from './files.ts';
import type { Page, Task } from './pages.ts';
import { join, NARROW, widthOf } from './tile.ts';
import type { Row, Text, Tile, Tone } from './tile.ts';

export const DATABASE = 'tasks.db';
export const JOURNAL = 'tasks.db-journal';
export const LOG = 'tasks.db-wal';

export interface State {
  word?: Text;
  tone: Tone;
}

export const STATES: Record<Durability, State> = {
  synced: { word: { en: 'on disk', zh: '已落盘' }, tone: 'safe' },
  cached: { word: { en: 'in cache', zh: '在缓存' }, tone: 'unsafe' },
  dropped: { word: { en: 'dropped', zh: '被丢弃' }, tone: 'bad' },
  lost: { word: { en: 'old again', zh: '退回了' }, tone: 'bad' },
  torn: { word: { en: 'torn', zh: '残缺' }, tone: 'bad' },
};

const KINDS: Text[] = [
  { en: 'header', zh: '文件头' },
  { en: 'table', zh: '表' },
  { en: 'index', zh: '索引' },
];

const tasksOf = (page?: Page): Task[] =>
  page && 'tasks' in page ? page.tasks : [];

const copiesOn = (disk: Disk): Copy[] => [
  ...pagesOf(disk.file(DATABASE)),
  ...framesOf(disk.file(LOG)),
];

/** What the pictures of one run have in common. */
export interface Board {
  /** The pages that the run began with. */
  first: Copy[];
  /** The tasks to draw. */
  shown: string[];
  /** Of a tile. */
  width: number;
}

/** It shows the tasks that change, or all if `fits` finds room. */
export function boardOf(
  { earlier, disk, later, box }: ViewContext,
  fits?: (rows: number) => boolean,
): Board {
  const disks = [...earlier, disk, ...later];
  const first = pagesOf(disks[0].file(DATABASE));
  const tasks = tasksOf(first[1]?.page);
  const versions = disks
    .flatMap(copiesOn)
    .flatMap(({ page }) => tasksOf(page));
  const changing = tasks.filter(({ id, status }) =>
    versions.some((one) => one.id === id && one.status !== status),
  );
  const isShort = !fits?.(tasks.length) && changing.length > 0;
  return {
    first,
    shown: (isShort ? changing : tasks).map(({ id }) => id),
    width: box.width,
  };
}

/** The longest form that fits beside the task's id. */
function stateOf({ id, status, owner }: Task, width: number): Text {
  if (status !== 'in_progress') return status;
  const long = owner ? `${status} · ${owner}` : status;
  if (widthOf(id + long) <= width) return long;
  return owner ?? { en: 'claimed', zh: '已认领' };
}

/** What differs from the start of the run stands out. */
function rowsOf(number: number, page: Page, board: Board): Row[] {
  const before = board.first[number - 1]?.page;
  if (page.kind === 'unreadable') {
    return [{ left: { en: 'unreadable', zh: '读不出来' } }];
  }
  if (page.kind === 'header') {
    const isOld =
      before?.kind === 'header' && before.changes === page.changes;
    const left = { en: 'changes', zh: '修改次数' };
    return [
      {
        left,
        right: `${page.changes}`,
        colour: isOld ? undefined : 'ink',
      },
    ];
  }
  const tasks = page.tasks.filter(({ id }) => board.shown.includes(id));
  return tasks.map((task) => {
    const { id, status } = task;
    const old = tasksOf(before).find((one) => one.id === id);
    return {
      left: id,
      right: stateOf(task, board.width),
      colour: old?.status === status ? undefined : 'ink',
    };
  });
}

/** Without a `page` it only keeps that page's place. */
export function pageTile(
  prefix: string,
  { number, page }: { number: number; page?: Page },
  { word, tone }: State,
  board: Board,
): Tile {
  const kind = KINDS[number - 1];
  const numbered = { en: `page ${number}`, zh: `第 ${number} 页` };
  const left =
    board.width < NARROW
      ? (kind ?? numbered)
      : join([numbered, kind], ' · ');
  const rows = page ? rowsOf(number, page, board) : [];
  return {
    name: `${prefix}-${number}`,
    tone,
    heading: { left, right: word },
    rows,
    lines: number === 1 ? 1 : board.shown.length,
    changed: rows.some(({ colour }) => colour),
  };
}
