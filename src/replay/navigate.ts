// Where each of the debugger's buttons leads.

import { countUpTo } from './history.ts';
import { cursorAt, type Cursor, type Route } from './route.ts';

export type Command = 'run' | 'debug' | 'rewind' | 'back' | 'step' | 'into' | 'out' | 'continue';

function nextStop({ stops, final }: Route, step: number): number {
  return stops[countUpTo(stops, step)] ?? final;
}

function previousStop({ stops, start }: Route, step: number): number {
  return stops[countUpTo(stops, step - 1) - 1] ?? start;
}

/** The frame's next step, or else that of its nearest caller which still has one. */
function forwardFrom(route: Route, step: number, from: number): number {
  const { frame, frames } = route.trace.steps;
  const callers = new Set<number>();
  for (let id = from; id !== 0 && !route.onRoute[id]; id = frames.caller[id]) callers.add(id);
  const own = callers.has(from) ? frame.indexOf(from, step + 1) : -1;
  if (own >= 0) return own;
  const stop = nextStop(route, step);
  for (let next = step + 1; next < stop && callers.size > 0; next++) {
    if (callers.has(frame[next])) return next;
  }
  return stop;
}

function stepOver(route: Route, { step, atMove }: Cursor): number {
  if (atMove || step === route.final) return nextStop(route, step);
  return forwardFrom(route, step, route.trace.steps.frame[step]);
}

function stepOut(route: Route, cursor: Cursor): number {
  if (cursor.atMove || cursor.step === route.final) return stepOver(route, cursor);
  const { frame, frames } = route.trace.steps;
  const id = frame[cursor.step];
  return forwardFrom(route, frame.lastIndexOf(id), route.onRoute[id] ? 0 : frames.caller[id]);
}

function stepBack(route: Route, { step, atMove }: Cursor): number {
  if (atMove) return previousStop(route, step + 1);
  const { frame, frames } = route.trace.steps;
  if (step === 0 || step === route.final || route.onRoute[frame[step]]) {
    return previousStop(route, step);
  }
  const own = frame.lastIndexOf(frame[step], step - 1);
  const earlier = own >= 0 ? own : frame.lastIndexOf(frames.caller[frame[step]], step - 1);
  return earlier >= 0 ? earlier : previousStop(route, step);
}

/** The first breakpoint from that step on, in that direction, or else the end of the route. */
function seek(route: Route, breaks: Set<number>, from: number, direction: 1 | -1): number {
  const { site } = route.trace.steps;
  for (let at = from; breaks.size > 0 && at >= route.start && at < route.final; at += direction) {
    if (breaks.has(site[at])) return at;
  }
  return direction > 0 ? route.final : route.start;
}

/** Is the cursor at the end of the route that this command moves towards? */
export function leadsNowhere(route: Route, cursor: Cursor, command: Command): boolean {
  if (command === 'run' || command === 'debug') return false;
  if (command === 'back' || command === 'rewind')
    return cursor.step <= route.start && !cursor.atMove;
  return cursor.step === route.final;
}

/** `breaks` holds the sites that have a breakpoint. */
export function navigate(
  route: Route,
  cursor: Cursor,
  command: Command,
  breaks: Set<number> = new Set(),
): Cursor {
  const targets: Record<Command, () => number> = {
    run: () => route.final,
    debug: () => (breaks.size > 0 ? seek(route, breaks, route.start, 1) : route.start),
    rewind: () => seek(route, breaks, cursor.atMove ? cursor.step : cursor.step - 1, -1),
    back: () => stepBack(route, cursor),
    step: () => stepOver(route, cursor),
    into: () => cursor.step + 1,
    out: () => stepOut(route, cursor),
    continue: () => seek(route, breaks, Math.max(route.start, cursor.step + 1), 1),
  };
  return cursorAt(route, targets[command]());
}
