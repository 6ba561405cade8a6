// Where the boxes stand: each block is a rank beyond the first block that points at it.

import type { ListLinks } from '../../replay/linked-lists.ts';
import { targetsOf, type ObjectGraph } from '../../replay/object-graph.ts';
import { blocksOf, type Block, type Placed } from './blocks.ts';
import type { Form } from './sizes.ts';

export interface Layout {
  places: Map<number, Placed>;
  width: number;
  height: number;
}

interface Branch {
  block: Block;
  rank: number;
  children: Branch[];
}

/** Around the picture, for the arrows that go round it. */
export const MARGIN = 7;
const BETWEEN_RANKS = { down: 22, right: 44 };
const BETWEEN_SIBLINGS = 12;

/** Blocks that nothing points at come first. In a cycle, the one that was found first. */
function forestOf(graphs: ObjectGraph[], blockOf: Map<number, Block>): Branch[] {
  const targets = new Map([...blockOf.values()].map((block) => [block, new Set<Block>()]));
  for (const { id, slots } of graphs.toReversed().flatMap(({ boxes }) => [...boxes.values()])) {
    const from = blockOf.get(id)!;
    for (const to of targetsOf(slots).map((target) => blockOf.get(target)!)) {
      if (to !== from) targets.get(from)!.add(to);
    }
  }
  const pointedAt = new Set([...targets.values()].flatMap((each) => [...each]));
  const placed = new Set<Block>();
  const blocks = [...targets.keys()];
  return [...blocks.filter((block) => !pointedAt.has(block)), ...blocks].flatMap((block) => {
    if (placed.has(block)) return [];
    placed.add(block);
    const queue: Branch[] = [{ block, rank: 0, children: [] }];
    for (const { block: from, rank, children } of queue) {
      for (const to of [...targets.get(from)!].filter((each) => !placed.has(each))) {
        placed.add(to);
        children.push({ block: to, rank: rank + 1, children: [] });
      }
      queue.push(...children);
    }
    return queue[0];
  });
}

function flatten(branches: Branch[]): Branch[] {
  return branches.flatMap((branch) => [branch, ...flatten(branch.children)]);
}

/** Where each rank starts, and lastly where the picture ends. */
function rankStarts(branches: Branch[], down: boolean): number[] {
  const starts: number[] = [];
  let end = 0;
  for (let rank = 0; ; rank++) {
    const blocks = branches.filter((branch) => branch.rank === rank).map(({ block }) => block);
    if (blocks.length === 0) return [...starts, end];
    const names = down ? Math.max(...blocks.map(({ above }) => above)) : 0;
    const gap = Math.max(BETWEEN_RANKS[down ? 'down' : 'right'], names + 8);
    starts.push(rank === 0 ? names : end + gap);
    end = starts[rank] + Math.max(...blocks.map(({ width, height }) => (down ? height : width)));
  }
}

/** It has room for every one of the pictures. */
export function layoutOf(graphs: ObjectGraph[], links: ListLinks, form: Form): Layout {
  const { down } = form;
  const forest = forestOf(graphs, blocksOf(graphs, links, form));
  const starts = rankStarts(flatten(forest), down);
  const places = new Map<number, Placed>();

  const own = ({ width, height, above }: Block): number => (down ? width : above + height);
  const breadth = (branches: Branch[]): number =>
    branches.reduce(
      (all, { block, children }) =>
        all + Math.max(own(block), breadth(children)) + BETWEEN_SIBLINGS,
      -BETWEEN_SIBLINGS,
    );

  function place(branches: Branch[], from: number): void {
    for (const branch of branches) {
      const { block, rank, children } = branch;
      const span = breadth([branch]);
      const side = from + (span - own(block)) / 2;
      const [x, y] = down ? [side, starts[rank]] : [starts[rank], side + block.above];
      for (const [id, inner] of block.places) {
        const corner = { x: Math.round(MARGIN + x + inner.x), y: Math.round(MARGIN + y + inner.y) };
        places.set(id, { ...inner, ...corner });
      }
      place(children, from + (span - breadth(children)) / 2);
      from += span + BETWEEN_SIBLINGS;
    }
  }
  place(forest, 0);

  const extents = [Math.max(0, breadth(forest)), starts.at(-1)!];
  const [width, height] = (down ? extents : extents.reverse()).map(
    (extent) => Math.ceil(extent) + 2 * MARGIN,
  );
  return { places, width, height };
}
