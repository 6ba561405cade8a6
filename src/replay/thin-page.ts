// Most of a page's values belong to helpers that few readers step into. This leaves those out.

import { pageRequest } from '../trace/page-request.ts';
import type { History, Page, Value } from '../trace/values.ts';
import { countUpTo } from './history.ts';
import { navigate } from './navigate.ts';
import { cursorAt, type Route } from './route.ts';
import { refOf } from './values.ts';

/** The calls of the watched functions and the entry files, those that Step stops in, and their callers. */
function framesOnTheWay(route: Route, watch: string[]): Set<number> {
  const { steps } = route.trace;
  const frames = new Set(pageRequest(steps, 0, route.final, watch).watched);
  let cursor = cursorAt(route, route.start);
  for (; cursor.step < route.final; cursor = navigate(route, cursor, 'step')) {
    frames.add(steps.frame[cursor.step]);
  }
  for (const frame of frames) frames.add(steps.frames.caller[frame]);
  return frames.add(0);
}

function reachedFrom(frames: Page['frames'], objects: Page['objects']): Set<number> {
  const reached = new Set<number>();
  function reach(values: Value[]): void {
    for (const ref of values.map(refOf)) if (ref !== undefined) reached.add(ref);
  }
  for (const history of frames.values()) for (const { values } of history.values) reach(values);
  for (const ref of reached) {
    for (const { keys, values } of objects[ref]?.values ?? []) reach([...keys, ...values]);
  }
  return reached;
}

/** Step, Back and Play never stop in a gap of the page that is returned. */
export function thinPage(route: Route, page: Page, watch: string[]): Page {
  const kept = framesOnTheWay(route, watch);
  const gaps: number[] = [];
  // The final position has no frame, and is always kept.
  [...route.trace.steps.frame, 0].slice(0, page.to + 1).forEach((frame, step) => {
    const isInGap = gaps.length % 2 === 1;
    if (kept.has(frame) === isInGap) gaps.push(step);
  });
  const frames = new Map([...page.frames].filter(([frame]) => kept.has(frame)));
  const reached = reachedFrom(frames, page.objects);
  const objects = page.objects.map((one, ref) => (reached.has(ref) ? one : { at: [], values: [] }));
  return { ...page, frames, objects, gaps };
}

/** Only the values up to that step. The disk, which is small and tells the outcome, stays whole. */
export function pageUntil(page: Page, to: number): Page {
  function until<T>({ at, values }: History<T>): History<T> {
    const count = countUpTo(at, to);
    return { at: at.slice(0, count), values: values.slice(0, count) };
  }
  const begun = [...page.frames].filter(([, { at }]) => at[0] <= to);
  const frames = new Map(begun.map(([frame, history]) => [frame, until(history)]));
  return { ...page, to: Math.min(to, page.to), frames, objects: page.objects.map(until) };
}
