// All that the view of objects draws at one step, with what the last step changed.

import { graphAt, scenesFrom, STEPS_AT_A_TIME } from '../../replay/object-scenes.ts';
import type { ObjectScene, ObjectSource } from '../../replay/object-scenes.ts';
import type { Box } from '../../trace/drawing.ts';
import type { Page } from '../../trace/values.ts';
import { router, type Arrow } from './arrows.ts';
import type { Placed } from './blocks.ts';
import { fitted, sceneLayout } from './fitting.ts';
import type { Layout } from './layout.ts';
import { marked, type MarkedBox, type MarkedGraph, type MarkedSlot } from './marks.ts';
import { nameRects, slotRects, type Rect } from './sizes.ts';

export interface DrawnBox extends MarkedBox {
  place: Placed;
}

export interface Picture {
  layout: Layout;
  boxes: DrawnBox[];
  arrows: (Arrow & MarkedSlot & { from: number; shared: boolean })[];
  /** The variables that hold an object. Each stands above its box. */
  names: (MarkedSlot & Rect)[];
}

/** The extent of a run's pictures is judged by this many of its scenes. */
const SCENES_MEASURED = 6;

const scenesByPage = new WeakMap<Page, Map<string, ObjectScene[]>>();

function scenesAround(source: ObjectSource, step: number): ObjectScene[] {
  const { page, process, binding } = source;
  const first = step - ((step - page.from) % STEPS_AT_A_TIME);
  const known = scenesByPage.get(page) ?? new Map<string, ObjectScene[]>();
  scenesByPage.set(page, known);
  const key = `${first} ${process} ${binding.in} ${binding.variable}`;
  if (!known.has(key)) known.set(key, scenesFrom(source, first));
  return known.get(key)!;
}

/** One frame for the whole run, so that the picture neither slides nor changes its scale. */
export function extentOf(source: ObjectSource, width: number): Box & { hasPlain: boolean } {
  const { route, page } = source;
  const ends = [Math.min(route.start, page.to), page.to];
  const scenes = [...new Set(ends.flatMap((step) => scenesAround(source, step)))];
  const boxesIn = ({ graphs }: ObjectScene): number =>
    new Set(graphs.flatMap(({ boxes }) => [...boxes.keys()])).size;
  const largest = scenes
    .toSorted((a, b) => boxesIn(b) - boxesIn(a))
    .slice(0, SCENES_MEASURED)
    .flatMap(
      (scene) => sceneLayout(scene, { width, height: Infinity }) ?? { width, height: width },
    );
  const stops = [...route.stops.subarray(0, STEPS_AT_A_TIME)].filter((step) => step <= page.to);
  return {
    width: Math.max(...largest.map(({ width }) => width)),
    height: Math.max(...largest.map(({ height }) => height)),
    hasPlain: stops.some((step) =>
      graphAt(source, step).variables.some(({ target }) => target === undefined),
    ),
  };
}

/** Changes are marked against the step `earlier`. */
export function graphMarkedAt(
  source: ObjectSource,
  step: number,
  earlier: number,
  subjects: string[],
): MarkedGraph {
  const scene = sceneAt(source, step);
  return marked(scene.graphs[step - scene.from], graphAt(source, earlier), scene.links, subjects);
}

export function sceneAt(source: ObjectSource, step: number): ObjectScene {
  return scenesAround(source, step).findLast(({ from }) => from <= step)!;
}

export function pictureOf(scene: ObjectScene, whole: MarkedGraph, box: Box): Picture {
  const { graph, layout } = fitted(scene, whole, box);
  const boxes = [...graph.boxes.values()].map((each) => ({
    ...each,
    place: layout.places.get(each.id)!,
  }));
  const names = boxes.flatMap(({ id, place }) => {
    const own = graph.variables.filter(({ target }) => target === id);
    const rects = nameRects(
      own.map(({ key }) => key),
      place.width,
    );
    return rects.map((rect, at) => ({
      ...own[at],
      ...rect,
      x: place.x + rect.x,
      y: place.y + rect.y,
    }));
  });
  const arrowOf = router([...boxes.map(({ place }) => place), ...names], layout);
  const arrows = boxes.flatMap(({ id, place, slots }) =>
    slotRects(place, slots).flatMap((rect, at) => {
      const to = boxes.find((each) => each.id === slots[at].target);
      return to
        ? { ...slots[at], ...arrowOf(place, rect, to.place), from: id, shared: to.shared }
        : [];
    }),
  );
  return { layout, boxes, arrows, names };
}
