// A box with a heading and some rows. Every picture is made of these.

import type { Drawing, Shape } from '../../../src/trace/drawing.ts';

export type Text = { en: string; zh: string } | string;

export interface Row {
  left: Text;
  right?: Text;
  /** The colour of the right text. */
  colour?: string;
}

export type Tone = keyof typeof TONES;

export interface Tile {
  /** What a beat calls it. */
  name: string;
  tone: Tone;
  heading: Row;
  rows?: Row[];
  /** Room is kept for this many rows. */
  lines?: number;
  changed?: boolean;
}

const DASHES = '4 3';
const TONES = {
  safe: { fill: 'green-tint', stroke: 'green' },
  unsafe: { fill: 'amber-tint', stroke: 'amber', dashes: DASHES },
  bad: { fill: 'red-tint', stroke: 'red' },
  held: { fill: 'blue-tint', stroke: 'blue' },
  plain: { fill: 'surface', stroke: 'soft' },
  absent: { fill: 'none', stroke: 'edge', dashes: DASHES },
};

const LINE = 14;
const PADDING = 2;
const MARGIN = 8;
/** Between two tiles, as the figure sets them. */
export const GAP = 4;
/** A box below this width gets the short words. */
export const NARROW = 170;

/** The height of tiles with these numbers of rows, one under another. */
export function heightOf(...rows: number[]): number {
  const each = (count: number): number =>
    (count + 1) * LINE + 2 * PADDING + GAP;
  return rows.reduce((sum, count) => sum + each(count), -GAP);
}

/** About the width of a tile whose row has this text. */
export function widthOf(text: string): number {
  return 7 * text.length + 2 * MARGIN;
}

/** Joins pieces of text in each language. */
export function join(pieces: (Text | undefined)[], by = ' '): Text {
  const say = (language: 'en' | 'zh'): string =>
    pieces
      .map((one) => (typeof one === 'object' ? one[language] : one))
      .filter(Boolean)
      .join(by);
  return say('en') && { en: say('en'), zh: say('zh') };
}

function rowShapes(row: Row, line: number, width: number): Shape[] {
  const isHeading = line === 0;
  const margin = width < NARROW ? 3 : MARGIN;
  const text = {
    tag: 'text',
    y: PADDING + LINE * line + 11,
    'font-size': isHeading || width < NARROW ? 11 : 12,
  } as const;
  return [
    {
      ...text,
      x: margin,
      text: row.left,
      fill: isHeading ? 'soft' : 'ink',
    },
    {
      ...text,
      x: width - margin,
      text: row.right,
      fill: row.colour ?? 'soft',
      'text-anchor': 'end',
      'font-weight': row.colour ? 600 : 400,
    },
  ];
}

export function draw(tile: Tile, width: number): Drawing {
  const { name, heading, rows = [], lines = 0, changed } = tile;
  const tone = TONES[tile.tone];
  const all = [heading, ...rows];
  const height = heightOf(Math.max(lines, rows.length));
  const frame: Shape = {
    tag: 'rect',
    x: 0.5,
    y: 0.5,
    width: width - 1,
    height: height - 1,
    rx: 5,
    fill: tone.fill,
    stroke: tone.stroke,
    'stroke-dasharray': 'dashes' in tone ? tone.dashes : undefined,
  };
  const sentences = all.map((row) => join([row.left, row.right], ': '));
  return {
    name,
    width,
    height,
    changed,
    label: join(sentences, '; '),
    shapes: [
      frame,
      ...all.flatMap((row, line) => rowShapes(row, line, width)),
    ],
  };
}
