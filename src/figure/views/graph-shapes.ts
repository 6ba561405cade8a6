// The pixels of a graph: a box for each task and a path for each dependency.

import { layOut, type GraphNode } from '../../replay/graph.ts';

/** The panels' styles keep this much free for each row. */
const ROW = 58;
const GAP = 14;
const LANE = 6;
const NARROWEST_BOX = 140;
const WIDEST_BOX = 280;

export interface Shapes {
  height: number;
  boxes: Map<string, { x: number; y: number; width: number }>;
  paths: { from: string; to: string; d: string }[];
}

export function shapesOf(nodes: GraphNode[], pixels: number): Shapes {
  const { cells, edges, rows, lanes } = layOut(nodes, Math.floor(pixels / NARROWEST_BOX));
  const gutter = lanes === 0 ? 0 : Math.min(pixels / 4, lanes * LANE + 5);
  const room = pixels - gutter;
  const boxes: Shapes['boxes'] = new Map();
  for (const [id, { row, column, of }] of cells) {
    const width = Math.min(WIDEST_BOX, (room - (of - 1) * 8) / of);
    const x = gutter + (room - of * width - (of - 1) * 8) / 2 + column * (width + 8);
    boxes.set(id, { x, y: row * ROW, width });
  }
  const paths = edges.map(({ from, to, lane }) => {
    const [a, b] = [boxes.get(from)!, boxes.get(to)!];
    const [startX, startY, endX] = [a.x + a.width / 2, a.y + ROW - GAP, b.x + b.width / 2];
    const pointDown = 'm-3-4 3 4 3-4';
    if (lane === undefined) {
      const curve = `C${startX} ${startY + 9} ${endX} ${b.y - 13} ${endX} ${b.y - 1}`;
      return { from, to, d: `M${startX} ${startY}${curve}${pointDown}` };
    }
    const x = 1 + ((lanes - 1 - lane) * (gutter - 5)) / lanes;
    // A box with a neighbour on its left is reached through the gap between the rows.
    const leave = cells.get(from)!.column ? `M${a.x + 14} ${startY}v4` : `M${a.x} ${a.y + 30}`;
    const arrive = cells.get(to)!.column
      ? `V${b.y - 7}H${b.x + 14}v6${pointDown}`
      : `V${b.y + 14}H${b.x - 1}m-4-3 4 3-4 3`;
    return { from, to, d: `${leave}H${x}${arrive}` };
  });
  return { height: rows * ROW - GAP, boxes, paths };
}
