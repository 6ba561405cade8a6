// The pixels of a graph: a box for each task and a path for each dependency.

import { layOut, type GraphNode } from '../../replay/graph.ts';

/** What a panel's height is worked out for, since that is fixed before its width is known. */
export const USUAL_WIDTH = 200;

/** The height of a task's row. */
const BOX = 32;
const GAP = 16;
const MANY_TASKS = 6;
/** Arrows that cross sideways need more. */
const WIDE_GAP = 40;
const BETWEEN = 8;
const LANE = 6;
const BOX_WIDTH = { least: 130, leastWithSubject: 200, most: 280 };
const POINT_DOWN = 'm-3-4 3 4 3-4';
const POINT_RIGHT = 'm-4-3 4 3-4 3';

export interface Shapes {
  height: number;
  boxes: Map<string, { x: number; y: number; width: number }>;
  paths: { from: string; to: string; d: string; behind?: boolean }[];
}

export function shapesOf(nodes: GraphNode[], pixels: number, bySubject = false): Shapes {
  // A few tasks can have a row each, so that subjects, which are longer than ids, stay whole.
  const isRoomy = bySubject && nodes.length <= MANY_TASKS;
  const least = isRoomy ? BOX_WIDTH.leastWithSubject : BOX_WIDTH.least;
  const { cells, edges, rows, lanes } = layOut(nodes, Math.floor(pixels / least));
  const gap = nodes.length > MANY_TASKS && rows < nodes.length ? WIDE_GAP : GAP;
  const gutter = lanes === 0 || gap === WIDE_GAP ? 0 : Math.min(pixels / 4, lanes * LANE + 5);
  const room = pixels - gutter + BETWEEN;
  const boxes: Shapes['boxes'] = new Map();
  for (const [id, { row, column, of }] of cells) {
    const pitch = Math.min(BOX_WIDTH.most + BETWEEN, room / of);
    const x = gutter + (room - of * pitch) / 2 + column * pitch;
    boxes.set(id, { x, y: row * (BOX + gap), width: pitch - BETWEEN });
  }
  const paths = edges.map(({ from, to, lane }) => {
    const [a, b] = [boxes.get(from)!, boxes.get(to)!];
    const [startX, startY, endX] = [a.x + a.width / 2, a.y + BOX, b.x + b.width / 2];
    // In a wide graph the way round is too long, so an arrow passes behind the rows between.
    if (lane === undefined || gap === WIDE_GAP) {
      const curve = `C${startX} ${startY + gap / 2} ${endX} ${b.y - gap * 0.7} ${endX} ${b.y - 4}`;
      return {
        from,
        to,
        d: `M${startX} ${startY}${curve}v3${POINT_DOWN}`,
        behind: lane !== undefined,
      };
    }
    const x = 1 + ((lanes - 1 - lane) * (gutter - 5)) / lanes;
    // A box with a neighbour on its left is reached through the gap between the rows.
    const leave = cells.get(from)!.column ? `M${a.x + 14} ${startY}v4` : `M${a.x} ${a.y + 22}`;
    const arrive = cells.get(to)!.column
      ? `V${b.y - 7}H${b.x + 14}v6${POINT_DOWN}`
      : `V${b.y + 11}H${b.x - 1}${POINT_RIGHT}`;
    return { from, to, d: `${leave}H${x}${arrive}` };
  });
  return { height: rows * (BOX + gap) - gap, boxes, paths };
}
