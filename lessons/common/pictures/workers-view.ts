// The table, and the lock that each worker holds on the database.

import type { View, ViewContext } from '../../../src/trace/drawing.ts';
import { pagesOf } from './files.ts';
import { levelOf } from './levels.ts';
import { boardOf, DATABASE, pageTile, STATES } from './page-tile.ts';
import { draw, heightOf, type Row, type Tile } from './tile.ts';

function rowOf(context: ViewContext, process: number): Row {
  const left = context.processes[process];
  const level = levelOf(
    context.locks.filter((lock) => lock.process === process),
  );
  // SQLite never queues for a lock. It sleeps, and tries again.
  const isAsleep = context.pending.some(
    (call) => call.process === process && call.op === 'timer',
  );
  if (isAsleep && !level) {
    return {
      left,
      right: { en: 'waits', zh: '等待中' },
      colour: 'amber',
    };
  }
  return { left, right: level ?? '–', colour: level && 'blue' };
}

const view: View = (_text, context) => {
  const { disk, locks, processes, box } = context;
  const workers = processes.flatMap((name, index) =>
    name.startsWith('worker') ? index : [],
  );
  const board = boardOf(
    context,
    (rows) => heightOf(rows, workers.length) <= box.height,
  );
  const table = pagesOf(disk.file(DATABASE))
    .slice(1, 2)
    .map((copy) =>
      pageTile('page', copy, STATES[copy.durability], board),
    );
  const held: Tile = {
    name: 'locks',
    tone: locks.length > 0 ? 'held' : 'absent',
    heading: { left: { en: 'locks', zh: '锁' } },
    rows: workers.map((process) => rowOf(context, process)),
  };
  return [...table, held].map((tile) => draw(tile, box.width));
};

export default view;
