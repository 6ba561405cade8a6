// Dividing a run into scenes: stretches of steps in which no box of a picture has to move.
//
// New objects and new references never end a scene, since room is kept for them. A reference that
// is pointed elsewhere does, but only once the call that did so has returned. So the boxes stand
// still while a method rewires them, and then go to their new order.

import type { Page } from '../trace/values.ts';
import { listLinksOf, type ListLinks } from './linked-lists.ts';
import { MOST_BOXES, objectGraph, type ObjectGraph } from './object-graph.ts';
import { variablesOfPanel, type VariableBinding } from './panels.ts';
import type { Route } from './route.ts';
import { callsAt } from './variables-in-view.ts';

export interface ObjectScene {
  /** Its first step. */
  from: number;
  /** Every picture that it has to have room for. */
  graphs: ObjectGraph[];
  links: ListLinks;
}

/** Scenes are worked out for this many steps at a time, so a long run costs no more a step. */
export const STEPS_AT_A_TIME = 200;

export interface ObjectSource {
  route: Route;
  page: Page;
  process: number;
  binding: VariableBinding;
}

export function graphAt(
  { route, page, process, binding }: ObjectSource,
  step: number,
): ObjectGraph {
  const cursor = { step, process, moves: 0, atMove: false };
  return objectGraph({ page, step }, variablesOfPanel(route, page, cursor, binding));
}

/** The references and the boxes that a scene has had so far. */
class Wiring {
  readonly #targets = new Map<string, number>();
  readonly boxes = new Set<number>();

  /** Returns whether the picture points a known slot elsewhere. */
  add({ boxes }: ObjectGraph): boolean {
    let rewired = false;
    for (const { id, slots } of boxes.values()) {
      this.boxes.add(id);
      for (const { key, target } of slots) {
        if (target === undefined) continue;
        rewired ||= (this.#targets.get(`${id} ${key}`) ?? target) !== target;
        this.#targets.set(`${id} ${key}`, target);
      }
    }
    return rewired;
  }

  get isCrowded(): boolean {
    return this.boxes.size > MOST_BOXES * 1.25;
  }
}

/** The scenes of the steps from `first` on. */
export function scenesFrom(source: ObjectSource, first: number): ObjectScene[] {
  const { route, page, process } = source;
  const length = Math.min(STEPS_AT_A_TIME, page.to - first + 1);
  const graphs = Array.from({ length }, (_, at) => graphAt(source, first + at));
  const links = listLinksOf(graphs);
  const depths = graphs.map((_, at) => callsAt(route.trace, first + at, process).length);
  const outermost = Math.min(...depths.filter((depth, at) => depth && graphs[at].boxes.size));

  const starts = new Set([0]);
  let wiring = new Wiring();
  let rewired = false;
  let lastRest = 0;
  graphs.forEach((graph, at) => {
    rewired = wiring.add(graph) || rewired;
    const atRest = depths[at] <= outermost;
    if (wiring.isCrowded || (rewired && atRest)) {
      // The steps inside the call are a scene of their own, so the one before has no gaps.
      if (rewired && atRest) starts.add(lastRest + 1);
      starts.add(at);
      wiring = new Wiring();
      rewired = wiring.add(graph);
      lastRest = at;
    }
    if (atRest) lastRest = at;
  });
  return [...starts].map((start, index, all) => ({
    from: first + start,
    graphs: graphs.slice(start, all[index + 1]),
    links,
  }));
}
