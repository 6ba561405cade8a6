// Most of a page's values belong to helpers that few readers step into. This leaves those out.

import { pageRequest } from '../trace/page-request.ts';
import type { Trace } from '../trace/trace.ts';
import type { Page, Value } from '../trace/values.ts';
import { refOf } from './values.ts';

/** The calls of the watched functions and the entry files, those that a move falls in, and their callers. */
function framesOnTheWay({ steps, moves }: Trace, watch: string[]): Set<number> {
  const atMoves = moves.flatMap(({ step, issued }) => [issued.steps - 1, step - 1]);
  const frames = new Set([
    ...pageRequest(steps, 0, steps.site.length, watch).watched,
    ...atMoves.map((step) => steps.frame[step] ?? 0),
  ]);
  for (const frame of frames) frames.add(steps.frames.caller[frame]);
  return frames;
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

/** `page` holds the whole run. Step, Back and Play never stop in a gap of the one that is returned. */
export function thinPage(trace: Trace, page: Page, watch: string[]): Page {
  const kept = framesOnTheWay(trace, watch);
  const gaps: number[] = [];
  // The final position has no frame, and is always kept.
  [...trace.steps.frame, 0].forEach((frame, step) => {
    const isInGap = gaps.length % 2 === 1;
    if (kept.has(frame) === isInGap) gaps.push(step);
  });
  const frames = new Map([...page.frames].filter(([frame]) => kept.has(frame)));
  const reached = reachedFrom(frames, page.objects);
  const objects = page.objects.map((one, ref) => (reached.has(ref) ? one : { at: [], values: [] }));
  return { ...page, frames, objects, gaps };
}
