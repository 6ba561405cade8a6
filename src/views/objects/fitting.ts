// Fits a picture of objects to its box. It tries other forms, then folds, and shrinks very little.

import type { ObjectGraph } from '../../replay/object-graph.ts';
import type { ObjectScene } from '../../replay/object-scenes.ts';
import type { Box } from '../../trace/drawing.ts';
import { SMALLEST_TEXT } from '../chunk.ts';
import { foldings } from './folding.ts';
import { layoutOf, MARGIN, type Layout } from './layout.ts';
import type { MarkedGraph } from './marks.ts';
import { LETTER, PAD, TEXT, type Form } from './sizes.ts';

export const LEAST_SCALE = SMALLEST_TEXT / TEXT;
/** The room of the button that says how many objects are folded. */
export const FOLD_ROW = 17;

const sceneLayouts = new WeakMap<ObjectScene, { box: Box; layout?: Layout }>();

/** A binary tree is known by the names of its fields, and reads best from the top down. */
function hasTree(graphs: ObjectGraph[]): boolean {
  const boxes = [...(graphs.at(-1)?.boxes.values() ?? [])];
  return boxes.some(
    ({ slots }) => slots.filter(({ key }) => /^(left|right)$/.test(key)).length > 1,
  );
}

/** The best first. */
function formsFor(graphs: ObjectGraph[], width: number): Form[] {
  const across = width / LEAST_SCALE - 2 * MARGIN;
  const forms = [true, false].flatMap((labelled) =>
    [false, true].map((down) => ({ labelled, down, across })),
  );
  return hasTree(graphs) ? forms.sort((a, b) => Number(b.down) - Number(a.down)) : forms;
}

function fits({ width, height }: Layout, box: Box): boolean {
  return width * LEAST_SCALE <= box.width && height * LEAST_SCALE <= box.height;
}

function layoutIn(box: Box, graphs: ObjectGraph[], scene: ObjectScene): Layout | undefined {
  for (const form of formsFor(graphs, box.width)) {
    const layout = layoutOf(graphs, scene.links, form);
    if (fits(layout, box)) return layout;
  }
  return undefined;
}

/** One layout for all the steps of a scene, so that its boxes stand still. None if none fits. */
export function sceneLayout(scene: ObjectScene, box: Box): Layout | undefined {
  const known = sceneLayouts.get(scene);
  if (known?.box.width === box.width && known.box.height === box.height) return known.layout;
  const layout = layoutIn(box, scene.graphs, scene);
  sceneLayouts.set(scene, { box, layout });
  return layout;
}

/** `whole` is the scene's picture at this step. */
export function fitted(
  scene: ObjectScene,
  whole: MarkedGraph,
  box: Box,
): { graph: MarkedGraph; layout: Layout } {
  const lessOneRow = { ...box, height: box.height - FOLD_ROW };
  const still = sceneLayout(scene, whole.partial ? lessOneRow : box);
  if (still) return { graph: whole, layout: still };

  const letters = Math.floor((box.width / LEAST_SCALE - 2 * (MARGIN + PAD)) / LETTER);
  let graph = whole;
  for (graph of foldings(whole, Math.max(8, letters))) {
    const isWhole = graph.boxes.size === whole.boxes.size && !whole.partial;
    const layout = layoutIn(isWhole ? box : lessOneRow, [graph], scene);
    if (layout) return { graph, layout };
  }
  const form = { down: false, labelled: false, across: box.width };
  return { graph, layout: layoutOf([graph], scene.links, form) };
}
