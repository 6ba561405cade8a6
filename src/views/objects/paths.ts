// An arrow's line and its head, as the path of an SVG element.

export type Point = [x: number, y: number];

const CORNER = 6;

function head([x, y]: Point, [dx, dy]: Point): string {
  const barb = (side: number): string => `${x - dx * 6 + dy * side} ${y - dy * 6 + dx * side}`;
  return `M${barb(3.5)}L${x} ${y}L${barb(-3.5)}`;
}

/** It leaves and arrives in one direction. */
export function curve(start: Point, end: Point, [dx, dy]: Point): string {
  const reach = Math.max(14, Math.abs(dx ? end[0] - start[0] : end[1] - start[1]) * 0.55);
  const from = [start[0] + dx * reach, start[1] + dy * reach];
  const to = [end[0] - dx * reach, end[1] - dy * reach];
  const neck = [end[0] - dx * 4, end[1] - dy * 4];
  return `M${start}C${from} ${to} ${neck}L${end}${head(end, [dx, dy])}`;
}

/** Level and upright pieces, with round corners. */
export function detour(points: Point[]): string {
  const toward = ([x, y]: Point, [toX, toY]: Point): Point => {
    const step = (distance: number): number => Math.max(-CORNER, Math.min(CORNER, distance / 2));
    return [x + step(toX - x), y + step(toY - y)];
  };
  const corners = points
    .slice(1, -1)
    .map((at, index) => `L${toward(at, points[index])}Q${at} ${toward(at, points[index + 2])}`);
  const [before, end] = points.slice(-2);
  const direction: Point = [Math.sign(end[0] - before[0]), Math.sign(end[1] - before[1])];
  return `M${points[0]}${corners.join('')}L${end}${head(end, direction)}`;
}
