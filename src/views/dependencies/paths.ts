// The path of each dependency's arrow, from where the tasks stand.

import type { GraphLayout } from '../../replay/graph.ts';

const LANE = 6;
/** With more lanes than this the way round is too long, so an arrow passes behind the rows. */
const MOST_LANES = 5;
const POINT_DOWN = 'm-3-4 3 4 3-4';
const POINT_RIGHT = 'm-4-3 4 3-4 3';

export interface Path {
  from: string;
  to: string;
  d: string;
  behind?: boolean;
}

type Placed = Pick<HTMLElement, 'offsetLeft' | 'offsetTop' | 'offsetWidth' | 'offsetHeight'>;

/** The room at the left for arrows that pass a row. */
export function gutterFor({ lanes }: GraphLayout): number {
  return lanes === 0 || lanes > MOST_LANES ? 0 : lanes * LANE + 5;
}

function straightDown(a: Placed, b: Placed): string {
  const [fromX, toX] = [a, b].map(({ offsetLeft, offsetWidth }) => offsetLeft + offsetWidth / 2);
  const [fromY, toY] = [a.offsetTop + a.offsetHeight, b.offsetTop];
  const bend = Math.min(20, Math.abs(toY - fromY)) / 2;
  return `M${fromX} ${fromY}C${fromX} ${fromY + bend} ${toX} ${toY - bend - 2} ${toX} ${toY - 4}v3${POINT_DOWN}`;
}

/** An arrow to or from a task that is folded away is left out. */
export function pathsOf(layout: GraphLayout, placed: Map<string, Placed>): Path[] {
  const { edges, rows, lanes } = layout;
  const firsts = new Set(rows.map((row) => row.find((id) => placed.has(id))));
  return edges.flatMap(({ from, to, lane }): Path | [] => {
    const [a, b] = [placed.get(from), placed.get(to)];
    if (!a || !b) return [];
    if (lane === undefined || lanes > MOST_LANES) {
      return { from, to, d: straightDown(a, b), behind: lane !== undefined };
    }
    // A task with a neighbour on its left is reached through the gap between the rows.
    const leave = firsts.has(from)
      ? `M${a.offsetLeft} ${a.offsetTop + a.offsetHeight * 0.7}`
      : `M${a.offsetLeft + 14} ${a.offsetTop + a.offsetHeight}v3`;
    const arrive = firsts.has(to)
      ? `V${b.offsetTop + b.offsetHeight * 0.35}H${b.offsetLeft - 1}${POINT_RIGHT}`
      : `V${b.offsetTop - 6}H${b.offsetLeft + 14}v5${POINT_DOWN}`;
    return { from, to, d: `${leave}H${1 + (lanes - 1 - lane) * LANE}${arrive}` };
  });
}
