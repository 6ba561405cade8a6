// Where the boxes of a scene stand. Dagre places them, with each linked list as one wide block.

import { graphlib, layout } from '@dagrejs/dagre';
import { listsIn } from '../../replay/linked-lists.ts';
import { targetsOf, type Box } from '../../replay/object-graph.ts';
import type { ObjectScene } from '../../replay/object-scenes.ts';
import { NAME_GAP, nameWidth, sizeOf, type Rect, type Size } from './sizes.ts';

export interface Place extends Rect, Size {
  /** A node of a list, or the map or array above a list that points into it. */
  role?: 'node' | 'index';
  /** Its variables stand at its left, and not above it. */
  namedAtLeft?: boolean;
}

export interface Layout {
  places: Map<number, Place>;
  width: number;
  height: number;
}

/** Boxes that are placed as one, each from the block's corner. */
type Block = Layout;

const BETWEEN_NODES = 30;
const UNDER_INDEX = 44;
/** Above a box that a variable names, for the name. */
const NAME_ROOM = 24;
/** Under a list, for the arrows that go round it. */
const UNDER_LIST = 18;
const MARGIN = 8;

function versionsOf({ graphs }: ObjectScene): Map<number, Box[]> {
  const versions = new Map<number, Box[]>();
  for (const box of graphs.flatMap(({ boxes }) => [...boxes.values()])) {
    if (!versions.get(box.id)?.push(box)) versions.set(box.id, [box]);
  }
  return versions;
}

function listBlock(list: number[], versions: Map<number, Box[]>): Block {
  const index = [...versions].find(([, boxes]) => {
    const slots = boxes.flatMap((box) => box.slots);
    const pointsIn = slots.length > 0 && slots.every(({ target }) => list.includes(target!));
    return boxes[0].kind !== 'object' && pointsIn;
  });
  const above = index && sizeOf(index[1], true);
  const size = sizeOf(
    list.flatMap((id) => versions.get(id)!),
    false,
  );
  const rowWidth = list.length * (size.width + BETWEEN_NODES) - BETWEEN_NODES;
  const width = Math.max(rowWidth, above?.width ?? 0);
  const y = above ? above.height + UNDER_INDEX : 0;
  const places = new Map<number, Place>(
    list.map((id, at) => [id, { ...size, x: at * (size.width + BETWEEN_NODES), y, role: 'node' }]),
  );
  // Above the middle of a short list. A long one scrolls, and there it stays near the start.
  const x = Math.min((width - (above?.width ?? 0)) / 2, size.width + BETWEEN_NODES);
  if (above) places.set(index[0], { ...above, x, y: 0, role: 'index' });
  return { places, width, height: y + size.height + UNDER_LIST };
}

function blocksOf(scene: ObjectScene, versions: Map<number, Box[]>): Map<number, Block> {
  const lists = listsIn(scene.graphs, scene.links).map((list) => listBlock(list, versions));
  return new Map(
    [...versions].map(([id, boxes]): [number, Block] => {
      const list = lists.find(({ places }) => places.has(id));
      if (list) return [id, list];
      const size = sizeOf(boxes, false);
      return [id, { ...size, places: new Map([[id, { ...size, x: 0, y: 0 }]]) }];
    }),
  );
}

/** The variables that hold each box at one time, for every time. */
function namesOf({ graphs }: ObjectScene): { id: number; widths: number[] }[] {
  return graphs.flatMap(({ variables }) =>
    [...new Set(targetsOf(variables))].map((id) => ({
      id,
      widths: variables.filter(({ target }) => target === id).map(({ key }) => nameWidth(key)),
    })),
  );
}

export function layoutOf(scene: ObjectScene): Layout {
  const versions = versionsOf(scene);
  if (versions.size === 0) return { places: new Map(), width: 0, height: 0 };
  const blockOf = blocksOf(scene, versions);
  const blocks = [...new Set(blockOf.values())];
  const keyOf = (id: number): string => `block ${blocks.indexOf(blockOf.get(id)!)}`;
  const references = [...versions].flatMap(([id, boxes]) =>
    [...new Set(boxes.flatMap(({ slots }) => targetsOf(slots)))].map((target) => [id, target]),
  );

  // Where several boxes stand in the first column, names above them would make it too tall.
  const names = namesOf(scene);
  const isFirst = (id: number): boolean =>
    !blockOf.get(id)!.places.get(id)!.role && references.every(([, target]) => target !== id);
  const firsts = [...versions.keys()].filter(isFirst);
  const atLeft = new Set(firsts.length > 1 ? firsts : []);
  const namesAbove = names.filter(({ id }) => !atLeft.has(id));
  const indent = Math.max(
    0,
    ...names.flatMap(({ id, widths }) =>
      atLeft.has(id) ? widths.map((width) => width + NAME_GAP) : [],
    ),
  );
  const roomOf = ({ places }: Block): [left: number, above: number] => [
    [...places.keys()].some((id) => atLeft.has(id)) ? indent : 0,
    namesAbove.some(({ id }) => places.get(id)?.y === 0) ? NAME_ROOM : 0,
  ];

  const graph = new graphlib.Graph();
  const spacing = { nodesep: 12, edgesep: 6, ranksep: blocks.length < blockOf.size ? 44 : 56 };
  graph.setGraph({ rankdir: 'LR', rankalign: 'top', ...spacing, marginx: MARGIN, marginy: MARGIN });
  blocks.forEach((block, at) => {
    const [left, above] = roomOf(block);
    graph.setNode(`block ${at}`, { width: block.width + left, height: block.height + above });
  });
  for (const [from, to] of references.map((ends) => ends.map(keyOf))) {
    if (from !== to) graph.setEdge(from, to, {});
  }
  // Boxes keep the order of the fields that lead to them, and none is placed by an earlier call.
  layout(graph, { disableOptimalOrderHeuristic: true, useDynamic: false });

  const places = new Map<number, Place>();
  blocks.forEach((block, at) => {
    const { x, y, width, height } = graph.node(`block ${at}`);
    const [left, above] = roomOf(block);
    for (const [id, place] of block.places) {
      places.set(id, {
        ...place,
        x: Math.round(x - width / 2 + left + place.x),
        y: Math.round(y - height / 2 + above + place.y),
        namedAtLeft: atLeft.has(id),
      });
    }
  });
  const { width, height } = graph.graph();
  const nameEnds = namesAbove.map(({ id, widths }) =>
    widths.reduce((end, each) => end + each + 3, places.get(id)!.x),
  );
  // An arrow that leaves the last box needs room to turn.
  return { places, width: Math.ceil(Math.max(width + 14, ...nameEnds)), height: Math.ceil(height) };
}
