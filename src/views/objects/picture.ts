// All that the view of objects draws at one step, with what the last step changed.

import { sharedBoxes, type Box, type ObjectGraph, type Slot } from '../../replay/object-graph.ts';
import { graphAt, scenesFrom, STEPS_AT_A_TIME } from '../../replay/object-scenes.ts';
import type { ObjectScene, Subject } from '../../replay/object-scenes.ts';
import type { Page } from '../../trace/values.ts';
import { arrowOf, type Arrow } from './arrows.ts';
import { layoutOf, type Layout, type Place } from './layout.ts';
import { NAME_GAP, NAME_HEIGHT, nameWidth } from './sizes.ts';

export type MarkedSlot = Slot & { changed: boolean };

export interface DrawnBox extends Box {
  place: Place;
  slots: MarkedSlot[];
  isNew: boolean;
  shared: boolean;
}

export interface Picture {
  layout: Layout;
  boxes: DrawnBox[];
  arrows: (Arrow & { from: number; to: number; key: string; changed: boolean; shared: boolean })[];
  /** The variables that hold an object. Each stands above its box, or at its left. */
  names: (Slot & { x: number; y: number; width: number; atLeft?: boolean })[];
  /** The variables that hold no object. */
  plain: MarkedSlot[];
  partial: boolean;
}

/** The extent of a run's pictures is judged by this many of its scenes. */
const SCENES_MEASURED = 6;

const scenesByPage = new WeakMap<Page, Map<string, ObjectScene[]>>();
const layouts = new WeakMap<ObjectScene, Layout>();

function scenesAround(subject: Subject, step: number): ObjectScene[] {
  const { page, process, binding } = subject;
  const first = step - ((step - page.from) % STEPS_AT_A_TIME);
  const known = scenesByPage.get(page) ?? new Map<string, ObjectScene[]>();
  scenesByPage.set(page, known);
  const key = `${first} ${process} ${binding.in} ${binding.variable}`;
  if (!known.has(key)) known.set(key, scenesFrom(subject, first));
  return known.get(key)!;
}

function knownLayout(scene: ObjectScene): Layout {
  if (!layouts.has(scene)) layouts.set(scene, layoutOf(scene));
  return layouts.get(scene)!;
}

/** One frame for the whole run, so that the picture neither slides nor changes its scale. */
export function extentOf(subject: Subject): { width: number; height: number; hasPlain: boolean } {
  const { route, page } = subject;
  const ends = [Math.min(route.start, page.to), page.to];
  const scenes = [...new Set(ends.flatMap((step) => scenesAround(subject, step)))];
  const boxesIn = ({ graphs }: ObjectScene): number =>
    new Set(graphs.flatMap(({ boxes }) => [...boxes.keys()])).size;
  const largest = scenes
    .toSorted((a, b) => boxesIn(b) - boxesIn(a))
    .slice(0, SCENES_MEASURED)
    .map(knownLayout);
  const stops = [...route.stops.subarray(0, STEPS_AT_A_TIME)].filter((step) => step <= page.to);
  return {
    width: Math.max(...largest.map(({ width }) => width)),
    height: Math.max(...largest.map(({ height }) => height)),
    hasPlain: stops.some((step) =>
      graphAt(subject, step).variables.some(({ target }) => target === undefined),
    ),
  };
}

function marked(slots: Slot[], before: Slot[] | undefined): MarkedSlot[] {
  return slots.map((slot) => {
    const was = before?.find(({ key }) => key === slot.key);
    const same = (was?.target ?? was?.text) === (slot.target ?? slot.text);
    return { ...slot, changed: before !== undefined && !same };
  });
}

function boxesOf(graph: ObjectGraph, before: ObjectGraph, { places }: Layout): DrawnBox[] {
  const shared = sharedBoxes(graph);
  return [...graph.boxes.values()].map((box) => {
    const place = places.get(box.id)!;
    const was = before.boxes.get(box.id);
    const slots = marked(box.slots, was?.slots);
    return { ...box, place, slots, isNew: !was, shared: !place.role && shared.has(box.id) };
  });
}

function namesOf({ variables }: ObjectGraph, { places }: Layout): Picture['names'] {
  const taken = new Map<Place, number>();
  return variables.flatMap((variable) => {
    const place = places.get(variable.target!);
    if (!place) return [];
    const [offset, width] = [taken.get(place) ?? 0, nameWidth(variable.key)];
    const atLeft = place.namedAtLeft;
    taken.set(place, offset + (atLeft ? NAME_HEIGHT : width) + 3);
    return atLeft
      ? { ...variable, x: place.x - width - NAME_GAP, y: place.y + 3 + offset, width, atLeft }
      : { ...variable, x: place.x + offset, y: place.y - NAME_HEIGHT - NAME_GAP, width };
  });
}

/** Changes are marked against the step `earlier`. */
export function pictureAt(subject: Subject, step: number, earlier: number): Picture {
  const scene = scenesAround(subject, step).findLast(({ from }) => from <= step)!;
  const layout = knownLayout(scene);
  const graph = scene.graphs[step - scene.from];
  const before = graphAt(subject, earlier);
  const boxes = boxesOf(graph, before, layout);
  const places = boxes.map(({ place }) => place);
  const arrivals = new Map<number, number>();
  const arrows = boxes
    .toSorted((a, b) => a.place.y - b.place.y)
    .flatMap(({ id, place, slots }) =>
      slots.flatMap(({ key, target, changed }, slot) => {
        const to = boxes.find((box) => box.id === target);
        if (!to) return [];
        const nth = arrivals.get(to.id) ?? 0;
        arrivals.set(to.id, nth + 1);
        const arrow = arrowOf(place, slot, to.place, nth, places);
        return { ...arrow, from: id, to: to.id, key, changed, shared: to.shared };
      }),
    );
  const plain = marked(graph.variables, before.variables).filter(
    ({ target }) => target === undefined,
  );
  return { layout, boxes, arrows, names: namesOf(graph, layout), plain, partial: graph.partial };
}
