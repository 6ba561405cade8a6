// The path of an arrow from a slot to a box. It goes round the boxes in its way.

import type { Place } from './layout.ts';
import { HEAD, slotRect, type Rect } from './sizes.ts';

type Point = [x: number, y: number];

export interface Arrow {
  start: Point;
  /** With its head. */
  path: string;
  /** It leads against the picture's direction, as one to a parent does. */
  back?: boolean;
}

const CLEARANCE = 9;
const CORNER = 7;

function head([x, y]: Point, [dx, dy]: Point): string {
  const barb = (side: number): string => `${x - dx * 6 + dy * side} ${y - dy * 6 + dx * side}`;
  return `M${barb(3.5)}L${x} ${y}L${barb(-3.5)}`;
}

/** It leaves and arrives in one direction. */
function curve(start: Point, end: Point, [dx, dy]: Point): Arrow {
  const reach = Math.max(14, Math.abs(dx ? end[0] - start[0] : end[1] - start[1]) * 0.55);
  const from = [start[0] + dx * reach, start[1] + dy * reach];
  const to = [end[0] - dx * reach, end[1] - dy * reach];
  const neck = [end[0] - dx * 4, end[1] - dy * 4];
  return { start, path: `M${start}C${from} ${to} ${neck}L${end}${head(end, [dx, dy])}` };
}

/** Level and upright pieces, with round corners. */
function detour(points: Point[]): Arrow {
  const toward = ([x, y]: Point, [toX, toY]: Point): Point => {
    const step = (distance: number): number => Math.max(-CORNER, Math.min(CORNER, distance / 2));
    return [x + step(toX - x), y + step(toY - y)];
  };
  const corners = points
    .slice(1, -1)
    .map((at, index) => `L${toward(at, points[index])}Q${at} ${toward(at, points[index + 2])}`);
  const [before, end] = points.slice(-2);
  const direction: Point = [Math.sign(end[0] - before[0]), Math.sign(end[1] - before[1])];
  return {
    start: points[0],
    path: `M${points[0]}${corners.join('')}L${end}${head(end, direction)}`,
  };
}

function isClear(boxes: Rect[], [x1, y1]: Point, [x2, y2]: Point): boolean {
  return !boxes.some(
    ({ x, y, width, height }) =>
      Math.max(x1, x2) > x + 1 &&
      Math.min(x1, x2) < x + width - 1 &&
      Math.max(y1, y2) > y - 4 &&
      Math.min(y1, y2) < y + height + 4,
  );
}

/** `nth` counts the arrows that lead to the same box, so that their heads stand apart. */
export function arrowOf(from: Place, slot: number, to: Place, nth: number, boxes: Place[]): Arrow {
  const cell = slotRect(from, slot);
  if (from.role === 'index') {
    const start: Point = [from.x + cell.x + cell.width / 2, from.y + from.height];
    return curve(start, [to.x + to.width - 18, to.y - 1], [0, 1]);
  }
  const way = to.x + to.width < from.x ? -1 : 1;
  const start: Point = [way > 0 ? from.x + from.width : from.x, from.y + cell.y + cell.height / 2];
  const isAhead = way < 0 || to.x > start[0];
  const inOneRow = from.role === 'node' && to.role === 'node' && from.y === to.y;
  const side = way > 0 && isAhead ? -1 : 1;
  const back = way < 0 && !inOneRow;
  const depth = back ? to.height - 8 - (nth % 2) * 10 : HEAD / 2 + (to.role ? 0 : nth * 10);
  const level = to.y + Math.min(to.height - 6, depth);
  const end: Point = [side < 0 ? to.x - 1 : to.x + to.width + 1, level];
  const straight: Point = inOneRow ? [end[0], start[1]] : end;
  if (isAhead && isClear(boxes, start, straight))
    return { ...curve(start, straight, [way, 0]), back };

  const out = start[0] + way * (CLEARANCE + (slot % 4) * 3);
  if (from === to) return detour([start, [out, start[1]], [out, level], end]);
  // The sides of a list's node belong to its neighbours, so it is reached from below.
  const fromBelow = to.role === 'node';
  const bottom = to.y + to.height;
  const turn = fromBelow ? to.x + to.width / 2 + (nth % 3) * 8 - 8 : end[0] + side * 14;
  const cost = (y: number): number => Math.abs(y - start[1]) + Math.abs(y - level);
  const gap = CLEARANCE + (fromBelow ? 5 + (slot % 2) * 5 : 0);
  const lanes = [level, start[1], ...boxes.map(({ y, height }) => y + height + gap)]
    .filter((y) => (!fromBelow || y > bottom + CLEARANCE) && isClear(boxes, [out, y], [turn, y]))
    .sort((a, b) => cost(a) - cost(b));
  const [lane] = lanes;
  const arrival: Point[] = fromBelow ? [[turn, bottom + 1]] : [[turn, level], end];
  return { ...detour([start, [out, start[1]], [out, lane], [turn, lane], ...arrival]), back };
}
