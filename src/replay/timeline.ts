// The timeline's slots: one for each stop of the route and one for each move, in time order.

import { errandOf } from './errands.ts';
import { countUpTo, countWhile } from './history.ts';
import { cursorAt, cursorBeforeMove, type Cursor, type Route } from './route.ts';

/** A move is given more room than a line, because it carries a label. */
const MOVE_WIDTH = 2;
const LABEL_PIXELS_PER_LETTER = 6.5;
const SMALLEST_TARGET_PIXELS = 24;
const MOST_MARKS = 200;

export interface Mark {
  /** An index into the trace's moves. */
  move: number;
  /** From 0 to 1. */
  x: number;
  labelled: boolean;
}

export function slotCount(route: Route): number {
  return route.stops.length + route.trace.moves.length;
}

export function slotOf(route: Route, cursor: Cursor): number {
  return Math.max(0, countUpTo(route.stops, cursor.step) + cursor.moves - Number(!cursor.atMove));
}

export function cursorInSlot(route: Route, slot: number): Cursor {
  const { moves } = route.trace;
  const slotOfMove = (index: number): number => slotOf(route, cursorBeforeMove(route, index));
  const before = countWhile(moves.length, (index) => slotOfMove(index) < slot);
  if (before < moves.length && slotOfMove(before) === slot) return cursorBeforeMove(route, before);
  return cursorAt(route, route.stops[slot - before] ?? route.final);
}

/** How far along the timeline the cursor is, from 0 to 1. */
export function fractionOf(route: Route, cursor: Cursor): number {
  const extra = MOVE_WIDTH - 1;
  const total = slotCount(route) - 1 + extra * route.trace.moves.length;
  const along = slotOf(route, cursor) + extra * (cursor.moves + (cursor.atMove ? 0.5 : 0));
  return total === 0 ? 1 : along / total;
}

export function cursorAtFraction(route: Route, fraction: number): Cursor {
  const distance = (slot: number): number =>
    fractionOf(route, cursorInSlot(route, slot)) - fraction;
  const after = countWhile(slotCount(route) - 1, (slot) => distance(slot) < 0);
  const nearest = after > 0 && -distance(after - 1) < distance(after) ? after - 1 : after;
  return cursorInSlot(route, nearest);
}

/** The moves to draw on a timeline this wide. Where labels would collide, the weightier one stays. */
export function marksOf(route: Route, pixels: number): Mark[] {
  const { moves } = route.trace;
  const stride = Math.ceil(moves.length / MOST_MARKS);
  const marks: Mark[] = [];
  for (let move = 0; move < moves.length; move++) {
    if (move % stride !== 0 && !moves[move].fault) continue;
    marks.push({ move, x: fractionOf(route, cursorBeforeMove(route, move)), labelled: false });
  }
  const weight = ({ move }: Mark): number => {
    const { fault, to, changed, op } = moves[move];
    return fault ? 4 : to ? 3 : changed.length > 0 || op === 'read' ? 2 : op === 'close' ? 0 : 1;
  };
  const halfWidth = ({ move }: Mark): number =>
    Math.max(SMALLEST_TARGET_PIXELS, (moves[move].op.length + 1) * LABEL_PIXELS_PER_LETTER) / 2;
  const labelled: Mark[] = [];
  const named = marks.filter(({ move }) => moves[move].fault || !errandOf(moves[move].op));
  for (const mark of named.sort((a, b) => weight(b) - weight(a))) {
    mark.labelled = labelled.every(
      (other) => Math.abs(other.x - mark.x) * pixels >= halfWidth(other) + halfWidth(mark),
    );
    if (mark.labelled) labelled.push(mark);
  }
  // Drop a label that repeats the one before across unlabelled calls: it would look like a loop.
  let before: Mark | undefined;
  for (const mark of marks.filter((each) => each.labelled)) {
    const { op, process, fault } = moves[mark.move];
    const repeats =
      before && moves[before.move].op === op && moves[before.move].process === process;
    if (repeats && !fault && mark.move > before!.move + 1) mark.labelled = false;
    else before = mark;
  }
  return marks;
}
