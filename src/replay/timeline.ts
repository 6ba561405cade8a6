// The timeline's slots: one for each stop of the route and one for each move, in time order.

import type { Move } from '../trace/trace.ts';
import { say, type Language } from '../trace/words.ts';
import { columnsOf } from './columns.ts';
import { errandOf } from './errands.ts';
import { countUpTo, countWhile } from './history.ts';
import { cursorAt, cursorBeforeMove, type Cursor, type Route } from './route.ts';

/** A move is given more room than a line, because it carries a label. */
const MOVE_WIDTH = 2;
/** A call that an author has named gets this much room, where all other slots together get 1. */
const NAMED_WIDTH = 0.5;
const LABEL_PIXELS_PER_LETTER = 6.5;
const SMALLEST_TARGET_PIXELS = 24;
const MOST_MARKS = 200;

export interface Mark {
  /** An index into the trace's moves. */
  move: number;
  /** From 0 to 1. */
  x: number;
  label: string;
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
  if (total === 0) return 1;
  const { named = [] } = route;
  const passed = named.filter(({ move }) => move < cursor.moves).length;
  const isAtNext = cursor.atMove && named[passed]?.move === cursor.moves;
  const added = NAMED_WIDTH * (passed + (isAtNext ? 0.5 : 0));
  return (along / total + added) / (1 + NAMED_WIDTH * named.length);
}

export function cursorAtFraction(route: Route, fraction: number): Cursor {
  const distance = (slot: number): number =>
    fractionOf(route, cursorInSlot(route, slot)) - fraction;
  const after = countWhile(slotCount(route) - 1, (slot) => distance(slot) < 0);
  const nearest = after > 0 && -distance(after - 1) < distance(after) ? after - 1 : after;
  return cursorInSlot(route, nearest);
}

/** The moves to draw on a timeline this wide. Where labels would collide, the weightier one stays. */
export function marksOf(route: Route, pixels: number, language: Language = 'en'): Mark[] {
  const named = new Map(route.named?.map((call) => [call.move, call]));
  const { moves } = route.trace;
  const stride = Math.ceil(moves.length / MOST_MARKS);
  const marks: Mark[] = [];
  for (let move = 0; move < moves.length; move++) {
    if (move % stride !== 0 && !moves[move].fault && !named.has(move)) continue;
    const label = say(named.get(move)?.label ?? moves[move].op, language);
    marks.push({
      move,
      x: fractionOf(route, cursorBeforeMove(route, move)),
      label,
      labelled: false,
    });
  }
  const weight = ({ move }: Mark): number => {
    const { fault, to, changed, op } = moves[move];
    if (fault || named.has(move)) return fault ? 5 : 4;
    return to ? 3 : changed.length > 0 || op === 'read' ? 2 : op === 'close' ? 0 : 1;
  };
  const halfWidth = ({ label }: Mark): number =>
    Math.max(SMALLEST_TARGET_PIXELS, (columnsOf(label) + 1) * LABEL_PIXELS_PER_LETTER) / 2;
  // In a line whose calls an author has named, the others would only crowd those.
  const narrated = new Set([...named.keys()].map((move) => moves[move].step));
  const isTelling = ({ op, step }: Move): boolean => !errandOf(op) && !narrated.has(step);
  const labelled: Mark[] = [];
  const telling = marks.filter(
    ({ move }) => moves[move].fault || named.has(move) || isTelling(moves[move]),
  );
  for (const mark of telling.sort((a, b) => weight(b) - weight(a))) {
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
    if (repeats && !fault && !named.has(mark.move) && mark.move > before!.move + 1)
      mark.labelled = false;
    else before = mark;
  }
  return marks;
}
