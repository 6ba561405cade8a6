// Turning a place, as attributes and links give it, into a cursor and breakpoints, and back.

import { stepWithText, type FileLine } from '../replay/lines.ts';
import { cursorAt, functionOf, siteOf, type Cursor } from '../replay/route.ts';
import { cursorAfterAdvance } from '../replay/schedule.ts';
import { LIMITS } from '../trace/limits.ts';
import type { Breakpoint, Place } from './api.ts';
import type { Run } from './run.ts';

export function cursorFor({ route, code: { lines }, scenario }: Run, { at, step }: Place): Cursor {
  if (scenario.manual && !at && !step) return cursorAfterAdvance(route, 0);
  const near = route.start + (Math.trunc(step ?? 0) || 0);
  const cursor = cursorAt(route, (at ? stepWithText(route, lines, at, near) : undefined) ?? near);
  // Whoever schedules by hand stands between calls, and a place names the step before that.
  const betweenCalls = scenario.manual && route.trace.moves[cursor.moves]?.step === cursor.step + 1;
  return betweenCalls ? cursorAfterAdvance(route, cursor.moves) : cursor;
}

export function breakpointsFor(
  { code: { lines }, opening }: Run,
  wanted: Breakpoint[],
): FileLine[] {
  return wanted.flatMap(({ file: name = opening?.file, line }) => {
    const paths = [opening?.file ?? '', ...Object.keys(lines)];
    const file = paths.find((path) => `/${path}`.endsWith(`/${name}`));
    return file && line >= 1 && line <= lines[file].length ? [{ file, line }] : [];
  });
}

export function placeOf(run: Run, cursor: Cursor, breakpoints: FileLine[]): Place {
  const { route, trace, code } = run;
  const place: Place = { scenario: run.scenario.id, breakpoints };
  if (run.replanned) place.plan = run.spec.plan;
  // The end stays the end, however the code grows.
  if (cursor.step === route.final) return { ...place, step: LIMITS.steps };
  const site = siteOf(trace, cursor.step);
  const at = code.lines[functionOf(trace, site).file]?.[site.line - 1].trim();
  return { ...place, step: Math.max(0, cursor.step - route.start), at };
}
