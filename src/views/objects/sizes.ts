// How large a box is, and where its slots are in it.

import { fitsInCells, type Box } from '../../replay/object-graph.ts';

export const HEAD = 20;
export const ROW = 17;
export const PAD = 8;
export const NAME_HEIGHT = 17;
/** Between a variable's name and its box. */
export const NAME_GAP = 6;
/** The width of a letter in the boxes' type. */
const LETTER = 7.25;
const CELLS_A_ROW = 10;
const CELL_HEIGHT = 30;

export interface Rect {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Size {
  width: number;
  height: number;
  /** Set if the slots stand side by side. */
  cellWidth?: number;
}

/** Chinese and emoji take two columns. */
function widthOf(text: string): number {
  return (
    [...text].reduce((sum, letter) => sum + (letter >= '\u1100' && letter !== '…' ? 2 : 1), 0) *
    LETTER
  );
}

export function nameWidth(name: string): number {
  return Math.max(22, widthOf(name) * 0.92 + 12);
}

/** Room for every version of a box. An `index` points down at a list from a row of cells. */
export function sizeOf(versions: Box[], index: boolean): Size {
  const slots = [...new Set(versions.flatMap((box) => box.slots))];
  const count = Math.max(1, ...versions.map((box) => box.slots.length));
  const footer = versions.some(({ omitted }) => omitted > 0) ? ROW : 0;
  const least = Math.max(footer ? 84 : 56, widthOf(versions[0].label) + 2 * PAD);
  if (index || (slots.length > 0 && versions.every(fitsInCells))) {
    const texts = slots.map(({ key, text }) => widthOf(index ? key : text));
    const columns = Math.min(count, CELLS_A_ROW);
    const cellWidth = Math.max(index ? 36 : 26, ...texts.map((width) => width + 10));
    const rows = index ? 24 : Math.ceil(count / columns) * CELL_HEIGHT + 4;
    const width = Math.max(least, columns * cellWidth + PAD);
    return { width, height: HEAD + rows + footer, cellWidth };
  }
  const rows = slots.map(({ key, text, target }) =>
    widthOf(target === undefined ? `${key} ${text}` : key),
  );
  const width = Math.max(least, 72, ...rows.map((row) => row + 2 * PAD));
  return { width: Math.ceil(width), height: HEAD + count * ROW + 4 + footer };
}

/** From the box's own corner. */
export function slotRect({ width, height, cellWidth }: Size, at: number): Rect {
  if (!cellWidth) return { x: 3, y: HEAD + at * ROW, width: width - 6, height: ROW };
  return {
    x: PAD / 2 + (at % CELLS_A_ROW) * cellWidth,
    y: HEAD + Math.floor(at / CELLS_A_ROW) * CELL_HEIGHT,
    width: cellWidth,
    height: Math.min(CELL_HEIGHT, height - HEAD - 4),
  };
}
