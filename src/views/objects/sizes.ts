// How large a box is, and where its slots and the names of its variables stand.

import { fitsInCells, type Box, type Slot } from '../../replay/object-graph.ts';
import { columnsOf } from '../../replay/columns.ts';

/** In pixels, as view.css has it. */
export const TEXT = 12;
/** The width of a letter in the boxes' type. */
export const LETTER = 7.25;
export const PAD = 7;
export const NAME_HEIGHT = 17;
const NAME_GAP = 2;
/** Under the names, for their points. */
const NAME_POINT = 5;
const HEAD = { labelled: 20, bare: 3 };
const ROW = 17;
const PORT_HEIGHT = 20;
const CELLS_A_ROW = 10;
const CELL_HEIGHT = { array: 35, set: 21 };

export interface Rect {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** One way to draw a picture. */
export interface Form {
  /** References lead down from the foot of a box, and not to the right from its rows. */
  down: boolean;
  /** Each box says its class. */
  labelled: boolean;
  /** The width at which lists and cells wrap. */
  across: number;
}

export interface Size {
  width: number;
  height: number;
  labelled: boolean;
  /** The keys of the slots that stand side by side at its foot. */
  ports: Set<string>;
  /** Set if its values stand side by side. */
  cell?: { width: number; height: number; columns: number };
  /** Where it says how many slots it leaves out. */
  footer: number;
}

export type SlotRect = Rect & { as: 'row' | 'cell' | 'port' };

const widthOf = (text: string): number => columnsOf(text) * LETTER;
const portWidth = ({ key }: Slot): number => Math.max(20, widthOf(key) + 9);
const sum = (numbers: number[]): number => numbers.reduce((all, each) => all + each, 0);

export function nameWidth(name: string): number {
  return Math.max(22, widthOf(name) + 10);
}

/** Room for every version of a box. */
export function sizeOf(versions: Box[], ports: Set<string>, { labelled, across }: Form): Size {
  const head = labelled ? HEAD.labelled : HEAD.bare;
  const inRows = versions.map(({ slots }) => slots.filter(({ key }) => !ports.has(key)));
  const portsWidth = Math.max(
    ...versions.map(({ slots }) => sum(slots.filter(({ key }) => ports.has(key)).map(portWidth))),
  );
  const slots = [...new Set(inRows.flat())];
  const count = Math.max(portsWidth > 0 ? 0 : 1, ...inRows.map(({ length }) => length));
  const omits = versions.some(({ omitted }) => omitted > 0);
  const least = Math.max(omits ? 80 : 50, labelled ? widthOf(versions[0].label) + 2 * PAD : 0);
  const foot = (omits ? ROW : 0) + (portsWidth > 0 ? PORT_HEIGHT : 0) + 3;

  if (slots.length > 0 && portsWidth === 0 && versions.every(fitsInCells)) {
    const width = Math.max(26, ...slots.map(({ text }) => widthOf(text) + 10));
    const height = CELL_HEIGHT[versions[0].kind === 'array' ? 'array' : 'set'];
    const columns = Math.max(1, Math.min(count, CELLS_A_ROW, Math.floor((across - PAD) / width)));
    const footer = head + Math.ceil(count / columns) * height;
    const outer = { width: Math.max(least, columns * width + PAD), height: footer + foot };
    return { ...outer, labelled, ports, footer, cell: { width, height, columns } };
  }
  const rows = slots.map(
    ({ key, text, target }) => widthOf(target === undefined ? `${key} ${text}` : key) + 2 * PAD,
  );
  const footer = head + count * ROW;
  const width = Math.ceil(Math.max(least, portsWidth + 4, ...rows));
  return { width, height: footer + foot, labelled, ports, footer };
}

/** From the box's own corner. */
export function slotRects(
  { width, height, labelled, ports, cell }: Size,
  slots: Slot[],
): SlotRect[] {
  const head = labelled ? HEAD.labelled : HEAD.bare;
  const atFoot = slots.filter(({ key }) => ports.has(key));
  const spare = (width - 4 - sum(atFoot.map(portWidth))) / atFoot.length;
  let [portX, row] = [2, 0];
  return slots.map((slot, at): SlotRect => {
    if (ports.has(slot.key)) {
      const own = { width: portWidth(slot) + spare, height: PORT_HEIGHT };
      portX += own.width;
      return { as: 'port', x: portX - own.width, y: height - PORT_HEIGHT - 2, ...own };
    }
    if (!cell) return { as: 'row', x: 3, y: head + row++ * ROW, width: width - 6, height: ROW };
    const [column, line] = [at % cell.columns, Math.floor(at / cell.columns)];
    const corner = { x: PAD / 2 + column * cell.width, y: head + line * cell.height };
    return { as: 'cell', ...corner, width: cell.width, height: 19 };
  });
}

/** From the corner of their box, above which they fill one row after another. */
export function nameRects(names: string[], boxWidth: number): Rect[] {
  let [x, y] = [0, -NAME_HEIGHT - NAME_POINT];
  return names.map((name) => {
    const width = nameWidth(name);
    if (x > 0 && x + width > boxWidth) [x, y] = [0, y - NAME_HEIGHT - NAME_GAP];
    x += width + NAME_GAP;
    return { x: x - width - NAME_GAP, y, width, height: NAME_HEIGHT };
  });
}
