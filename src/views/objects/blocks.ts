// The boxes of some pictures in blocks, which are placed as one: a single box, or a linked list.

import { listsIn, type ListLinks } from '../../replay/linked-lists.ts';
import type { Box, ObjectGraph } from '../../replay/object-graph.ts';
import {
  NAME_HEIGHT,
  nameRects,
  nameWidth,
  sizeOf,
  type Form,
  type Rect,
  type Size,
} from './sizes.ts';

export interface Placed extends Rect, Size {
  /** A node of a list, or the map or array above a list that points into it. */
  role?: 'node' | 'index';
}

export interface Block {
  /** From the block's corner. */
  places: Map<number, Placed>;
  width: number;
  height: number;
  /** The room that the names of variables take above it. */
  above: number;
}

/** A box in every picture that has it, and the variables that hold it in each. */
interface Past {
  versions: Box[];
  names: string[][];
}

const BETWEEN_NODES = 26;
const BETWEEN_ROWS = 24;
const UNDER_INDEX = 38;
/** Under a list, for the arrows that go round it. */
const UNDER_LIST = 8;
const WIDENING = 6;
const NO_PORTS = new Set<string>();

function historiesOf(graphs: ObjectGraph[]): Map<number, Past> {
  const histories = new Map<number, Past>();
  for (const { boxes, variables } of graphs) {
    for (const [id, box] of boxes) {
      const history = histories.get(id) ?? { versions: [], names: [] };
      const names = variables.filter(({ target }) => target === id).map(({ key }) => key);
      history.versions.push(box);
      if (names.length > 0) history.names.push(names);
      histories.set(id, history);
    }
  }
  return histories;
}

/** A leaf's empty `left` is a port too, since others of its class point somewhere with theirs. */
function portsOf(own: Box[], all: Box[]): Set<string> {
  const kin = own[0].kind === 'object' ? all.filter(({ label }) => label === own[0].label) : own;
  const ports = new Set(
    kin.flatMap(({ slots }) =>
      slots.filter(({ target }) => target !== undefined).map(({ key }) => key),
    ),
  );
  for (const { key, text, target } of own.flatMap(({ slots }) => slots)) {
    if (target === undefined && !/^(null|undefined|None)$/.test(text)) ports.delete(key);
  }
  return ports;
}

/** One size for all of them, and the room that their names need above. */
function measure(histories: Past[], ports: Set<string>, form: Form): [Size, above: number] {
  const names = histories.flatMap((history) => history.names);
  const versions = histories.flatMap((history) => history.versions);
  const size = sizeOf(versions, ports, form);
  const roomAt = (width: number): number =>
    Math.max(0, ...names.map((each) => -nameRects(each, width).at(-1)!.y));
  let width = Math.max(size.width, ...names.flat().map(nameWidth));
  // A box with many names grows wider, before they pile up in a third row.
  while (roomAt(width) > 3 * NAME_HEIGHT && width + WIDENING <= form.across) width += WIDENING;
  return [{ ...size, width }, roomAt(width)];
}

function listBlock(
  list: number[],
  nodeIds: number[],
  histories: Map<number, Past>,
  form: Form,
): Block {
  const nodes = list.map((id) => histories.get(id)!);
  const [size, namesRoom] = measure(nodes, NO_PORTS, form);
  const pitch = size.width + BETWEEN_NODES;
  const columns = Math.max(
    1,
    Math.min(list.length, Math.floor((form.across + BETWEEN_NODES) / pitch)),
  );
  const rowGap = Math.max(BETWEEN_ROWS, namesRoom + 14);
  const block: Block = {
    places: new Map(),
    width: columns * pitch - BETWEEN_NODES,
    height: 0,
    above: measure(nodes.slice(0, columns), NO_PORTS, form)[1],
  };

  const index = [...histories].find(([id, { versions }]) => {
    const slots = versions.flatMap((box) => box.slots);
    const pointsIn = slots.length > 0 && slots.every(({ target }) => list.includes(target!));
    const isTable = versions[0].kind !== 'object' || versions[0].label === 'dict';
    return isTable && pointsIn && !nodeIds.includes(id);
  });
  if (index) {
    const [id, history] = index;
    const [own, above] = measure([history], portsOf(history.versions, history.versions), form);
    block.width = Math.max(block.width, own.width);
    block.places.set(id, { ...own, x: (block.width - own.width) / 2, y: 0, role: 'index' });
    block.height = own.height + Math.max(UNDER_INDEX, block.above + 16);
    block.above = above;
  }
  list.forEach((id, at) => {
    const y = block.height + Math.floor(at / columns) * (size.height + rowGap);
    block.places.set(id, { ...size, x: (at % columns) * pitch, y, role: 'node' });
  });
  block.height = block.places.get(list.at(-1)!)!.y + size.height + UNDER_LIST;
  return block;
}

/** By box, in the order in which the boxes were found. */
export function blocksOf(graphs: ObjectGraph[], links: ListLinks, form: Form): Map<number, Block> {
  const histories = historiesOf(graphs);
  const all = [...histories.values()].flatMap(({ versions }) => [versions[0], versions.at(-1)!]);
  const found = listsIn(graphs, links);
  const lists = found.map((list) => listBlock(list, found.flat(), histories, form));
  return new Map(
    [...histories].map(([id, history]): [number, Block] => {
      const list = lists.find(({ places }) => places.has(id));
      if (list) return [id, list];
      const ports = form.down ? portsOf(history.versions, all) : NO_PORTS;
      const [size, above] = measure([history], ports, form);
      return [id, { ...size, above, places: new Map([[id, { ...size, x: 0, y: 0 }]]) }];
    }),
  );
}
