// The path of an arrow from a slot to a box. It goes round the boxes and names in its way.

import type { Box } from '../../trace/drawing.ts';
import type { Placed } from './blocks.ts';
import { curve, detour, type Point } from './paths.ts';
import type { Rect, SlotRect } from './sizes.ts';

export interface Arrow {
  start: Point;
  /** With its head. */
  path: string;
  /** Its ends and its corners. */
  points: Point[];
}

/** A point on a box's edge, and the direction that leads away from the box. */
interface Gate {
  at: Point;
  out: Point;
}

/** How far from a box an arrow passes. The second is for when another has taken the first. */
const CLEARANCES = [6, 11];
const COST = { corner: 14, sharedEnd: 60, sharedPixel: 3, crossedBox: 2_000 };

const beyond = ({ at, out }: Gate, by: number): Point => [at[0] + out[0] * by, at[1] + out[1] * by];
const distance = (a: Point, b: Point): number => Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]);
const piecesOf = (points: Point[]): Point[][] => points.slice(1).map((to, at) => [points[at], to]);

function exitsOf(from: Placed, slot: SlotRect): Gate[] {
  if (slot.as === 'port')
    return [{ at: [from.x + slot.x + slot.width / 2, from.y + from.height], out: [0, 1] }];
  const y = from.y + slot.y + slot.height / 2;
  return [
    { at: [from.x + from.width, y], out: [1, 0] },
    { at: [from.x, y], out: [-1, 0] },
  ];
}

/** The sides come first. Dots stand on a box's right side, so an arrow keeps to its top there. */
function entriesOf({ x, y, width, height }: Placed): Gate[] {
  const along = [0.5, 0.85, 0.25].map((share) => x + width * share);
  return [
    ...[10, height / 2, height - 8].map((dy): Gate => ({ at: [x - 1, y + dy], out: [-1, 0] })),
    ...along.map((at): Gate => ({ at: [at, y - 1], out: [0, -1] })),
    { at: [x + width + 1, y + 9], out: [1, 0] },
    ...along.map((at): Gate => ({ at: [at, y + height + 1], out: [0, 1] })),
  ];
}

/** Does the rectangle between two points reach into it? */
export function crosses([a, b]: Point[], { x, y, width, height }: Rect): boolean {
  return (
    Math.max(a[0], b[0]) > x &&
    Math.min(a[0], b[0]) < x + width &&
    Math.max(a[1], b[1]) > y &&
    Math.min(a[1], b[1]) < y + height
  );
}

/** How far two level or upright pieces run along each other. */
function overlap([a, b]: Point[], [c, d]: Point[]): number {
  const [along, across] = a[1] === b[1] ? [0, 1] : [1, 0];
  if (c[across] !== d[across] || Math.abs(a[across] - c[across]) > 2) return 0;
  const end = Math.min(Math.max(a[along], b[along]), Math.max(c[along], d[along]));
  const start = Math.max(Math.min(a[along], b[along]), Math.min(c[along], d[along]));
  return Math.max(0, end - start);
}

/** Without the points that are no corners. */
function cornersOf(points: Point[]): Point[] {
  const apart = points.filter((point, at) => at === 0 || distance(point, points[at - 1]) > 0);
  return apart.filter((point, at) => {
    const [before, after] = [apart[at - 1], apart[at + 1]];
    return (
      !before ||
      !after ||
      [0, 1].every((axis) => before[axis] !== point[axis] || after[axis] !== point[axis])
    );
  });
}

/** Each arrow that it gives keeps clear of those that it gave before. */
export function router(
  obstacles: Rect[],
  frame: Box,
): (from: Placed, slot: SlotRect, to: Placed) => Arrow {
  const drawn: Point[][] = [];
  const heads: Point[] = [];
  const lanes = (edges: (rect: Rect) => Point, most: number): number[] =>
    [
      ...new Set(
        obstacles
          .map(edges)
          .flatMap(([low, high]) => CLEARANCES.flatMap((by) => [low - by, high + by])),
      ),
    ].filter((lane) => lane > 0 && lane < most);
  const columns = lanes(({ x, width }) => [x, x + width], frame.width);
  const rows = lanes(({ y, height }) => [y, y + height], frame.height);
  const crossings = (piece: Point[]): number =>
    obstacles.filter((rect) => crosses(piece, rect)).length;
  const isTaken = (end: Point): boolean => heads.some((head) => distance(head, end) < 7);

  function direct(exits: Gate[], from: Placed, to: Placed): Arrow | undefined {
    for (const { at: start, out } of exits) {
      const inOneRow = from.role === 'node' && to.role === 'node' && from.y === to.y;
      const level: Point = [out[0] > 0 ? to.x - 1 : to.x + to.width + 1, start[1]];
      const facing = entriesOf(to).filter(
        (entry) => entry.out[0] === -out[0] && entry.out[1] === -out[1],
      );
      const ends = inOneRow ? [level] : facing.map(({ at }) => at);
      const end = [...ends.filter((each) => !isTaken(each)), ...ends].find((each) => {
        const ahead = (each[0] - start[0]) * out[0] + (each[1] - start[1]) * out[1];
        return ahead > 12 && crossings([start, each]) === 0;
      });
      if (end) return { start, points: [start, end], path: curve(start, end, out) };
    }
    return undefined;
  }

  function roundabout(exits: Gate[], to: Placed): Arrow {
    const ways = exits.flatMap((exit) =>
      entriesOf(to).flatMap((entry) => {
        const [a, b] = [beyond(exit, CLEARANCES[0]), beyond(entry, CLEARANCES[0])];
        const middles = [
          ...[a[0], b[0], ...columns].map((x): Point[] => [
            [x, a[1]],
            [x, b[1]],
          ]),
          ...rows.map((y): Point[] => [
            [a[0], y],
            [b[0], y],
          ]),
        ];
        const extra = isTaken(entry.at) ? COST.sharedEnd : 0;
        return middles.map(([c, d]) => ({
          points: [exit.at, a, c, d, b, entry.at],
          least: distance(a, c) + distance(c, d) + distance(d, b) + extra,
        }));
      }),
    );
    let best = { points: ways[0].points, cost: Infinity };
    for (const way of ways.sort((a, b) => a.least - b.least)) {
      if (way.least >= best.cost) break;
      const points = cornersOf(way.points);
      let cost = way.least + (points.length - 2) * COST.corner;
      for (const piece of piecesOf(way.points)) {
        if (cost >= best.cost) break;
        cost += crossings(piece) * COST.crossedBox;
        for (const other of drawn) cost += overlap(piece, other) * COST.sharedPixel;
      }
      if (cost < best.cost) best = { points, cost };
    }
    return { start: best.points[0], points: best.points, path: detour(best.points) };
  }

  return (from, slot, to) => {
    const exits = exitsOf(from, slot);
    const arrow = direct(exits, from, to) ?? roundabout(exits, to);
    drawn.push(...piecesOf(arrow.points));
    heads.push(arrow.points.at(-1)!);
    return arrow;
  };
}
