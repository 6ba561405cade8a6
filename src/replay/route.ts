// The reader's way through a trace: the focus function's steps, and where the reader stands.

import { trimmed } from '../trace/arrays.ts';
import type { FunctionInfo, Moment, Site, Trace } from '../trace/trace.ts';
import { countUpTo, countWhile } from './history.ts';
import type { NamedCall } from './named-calls.ts';
import { overlappingCalls } from './overlapping-calls.ts';

export interface Route {
  trace: Trace;
  /** Each step that begins a line in the focus function's outermost calls, and then the end. */
  stops: Uint32Array;
  /** By frame: 1 for those calls. */
  onRoute: Uint8Array;
  /** The frames of the async calls that race in one process. They are on the route too. */
  calls: number[];
  start: number;
  final: number;
  /** The paths that panels show. Step stops inside a line that changes one of them twice. */
  paths?: string[];
  /** In a process that has any of these, Step stops inside a line only before them. */
  named?: NamedCall[];
}

export interface Cursor {
  step: number;
  /** How many moves have been made. Several can fall between two steps. */
  moves: number;
  /** The process in view. */
  process: number;
  /** True just before a move, false just before a step's line. */
  atMove: boolean;
  /** At a move inside a line that is off the route: that line's step. */
  within?: number;
}

export function siteOf(trace: Trace, step: number): Site {
  return trace.steps.sites[trace.steps.site[step]];
}

export function functionOf(trace: Trace, site: Site): FunctionInfo {
  return trace.steps.functions[site.fn];
}

export function processOf(trace: Trace, step: number): number {
  return trace.steps.frames.process[trace.steps.frame[step]];
}

/** Is `later` a further statement on the same line, as the `throw` in a one-line `if` is? */
function followsOnLine(sites: Site[], earlier: number, later: number): boolean {
  return later > earlier && sites[later].line === sites[earlier].line;
}

/** Does the step go on with the line that its frame was already on? Nothing would move there. */
export function continuesLine({ steps }: Trace, step: number): boolean {
  const earlier = step > 0 ? steps.frame.lastIndexOf(steps.frame[step], step - 1) : -1;
  return earlier >= 0 && followsOnLine(steps.sites, steps.site[earlier], steps.site[step]);
}

function routeThrough(trace: Trace, wanted: (fn: FunctionInfo) => boolean, calls: number[]): Route {
  const { site, frame, frames, sites, functions } = trace.steps;
  const isWanted = Uint8Array.from(sites, ({ fn }) => Number(wanted(functions[fn])));
  const nested = new Uint8Array(frames.caller.length);
  for (let id = 1; id < nested.length; id++) {
    const caller = frames.caller[id];
    if (caller !== 0) nested[id] = nested[caller] | isWanted[frames.callSite[id]];
  }
  const onRoute = new Uint8Array(nested.length);
  const stops = new Uint32Array(site.length + 1);
  for (const id of calls) onRoute[id] = 1;
  let count = 0;
  for (let step = 0, lastFrame = -1, lastSite = 0; step < site.length; step++) {
    const id = frame[step];
    if (id !== lastFrame) {
      if (!onRoute[id] && (!isWanted[site[step]] || nested[id])) continue;
      onRoute[id] = 1;
    }
    if (id !== lastFrame || !followsOnLine(sites, lastSite, site[step])) stops[count++] = step;
    lastFrame = id;
    lastSite = site[step];
  }
  stops[count++] = site.length;
  return {
    trace,
    stops: trimmed(stops, count),
    onRoute,
    calls,
    start: stops[0],
    final: site.length,
  };
}

/** With no focus, or one that never runs, the route follows the entry files. */
export function routeOf(trace: Trace, focus?: string): Route {
  const focused = focus
    ? routeThrough(trace, (fn) => fn.name === focus, overlappingCalls(trace, focus))
    : undefined;
  if (focused && focused.start < focused.final) return focused;
  const entries = new Set(trace.processes.map((process) => process.file));
  return routeThrough(trace, (fn) => entries.has(fn.file), overlappingCalls(trace));
}

/** The process's latest stop that is not after the step. */
export function latestStop(route: Route, process: number, step: number): number | undefined {
  const { stops, trace, final } = route;
  for (let index = countUpTo(stops, Math.min(step, final - 1)) - 1; index >= 0; index--) {
    if (processOf(trace, stops[index]) === process) return stops[index];
  }
  return undefined;
}

/** How many moves have been made when that step is about to run. */
export function movesBy({ moves }: Trace, step: number): number {
  return countWhile(moves.length, (index) => moves[index].step <= step);
}

export function cursorAt(route: Route, wanted: number): Cursor {
  const { trace, stops, start, final } = route;
  const step = Math.max(start, Math.min(final, wanted));
  const inView = step < final ? step : stops.at(-2);
  const process = inView === undefined ? 0 : processOf(trace, inView);
  return { step, moves: movesBy(trace, step), process, atMove: false };
}

/** Just before that move, or the final position once there is none left. */
export function cursorBeforeMove(route: Route, moves: number): Cursor {
  const move = route.trace.moves[moves];
  if (!move) return cursorAt(route, route.final);
  const process = move.process < 0 ? cursorAt(route, route.final).process : move.process;
  return { step: Math.max(0, move.step - 1), moves, process, atMove: true };
}

export function hasCome({ steps, moves }: Moment, cursor: Cursor): boolean {
  return steps <= cursor.step + Number(cursor.atMove) && moves <= cursor.moves;
}

export function hasEnded(route: Route, cursor: Cursor, process = cursor.process): boolean {
  return hasCome(route.trace.processes[process].ended, cursor);
}

/** The step whose line is marked. At a call, that is the stop that made or awaits it. */
export function markedStep(route: Route, cursor: Cursor): number | undefined {
  const { step, process, atMove, within } = cursor;
  if (within !== undefined && processOf(route.trace, within) === process) return within;
  const onLine = !atMove && step < route.final && processOf(route.trace, step) === process;
  if (onLine) return step;
  const move = route.trace.moves[cursor.moves];
  const isOwn = atMove && move?.process === process && move.path !== undefined;
  return latestStop(route, process, isOwn ? (move.by ?? move.issued.steps - 1) : step);
}
