// Where each of the debugger's buttons leads.

import { covers } from './covers.ts';
import { countUpTo } from './history.ts';
import { continuesLine, cursorAt, cursorBeforeMove, processOf } from './route.ts';
import type { Cursor, Route } from './route.ts';

export type Command = 'run' | 'debug' | 'rewind' | 'back' | 'step' | 'into' | 'out' | 'continue';

function nextStop({ stops, final }: Route, step: number): number {
  return stops[countUpTo(stops, step)] ?? final;
}

function previousStop({ stops, start }: Route, step: number): number {
  return stops[countUpTo(stops, step - 1) - 1] ?? start;
}

function nextLineOf({ trace }: Route, frame: number, step: number): number {
  do step = trace.steps.frame.indexOf(frame, step + 1);
  while (step >= 0 && continuesLine(trace, step));
  return step;
}

function startOfLine({ trace }: Route, step: number): number {
  const { frame } = trace.steps;
  while (continuesLine(trace, step)) step = frame.lastIndexOf(frame[step], step - 1);
  return step;
}

/** The frame's next line, or else that of its nearest caller which still has one. */
function forwardFrom(route: Route, step: number, from: number): number {
  const { frame, frames } = route.trace.steps;
  const callers = new Set<number>();
  for (let id = from; id !== 0 && !route.onRoute[id]; id = frames.caller[id]) callers.add(id);
  const own = callers.has(from) ? nextLineOf(route, from, step) : -1;
  if (own >= 0) return own;
  const stop = nextStop(route, step);
  for (let next = step + 1; next < stop && callers.size > 0; next++) {
    if (callers.has(frame[next]) && !continuesLine(route.trace, next)) return next;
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
  return earlier >= 0 ? startOfLine(route, earlier) : previousStop(route, step);
}

function stepInto({ trace, final }: Route, { step }: Cursor): number {
  do step++;
  while (step < final && continuesLine(trace, step));
  return step;
}

/** The moves in this range that change a panel again. Step stops before each, so both changes show. */
function* secondChanges({ trace, paths = [] }: Route, from: number, to: number): Generator<number> {
  let changed: string[] = [];
  for (let move = from; move < to && paths.length > 0; move++) {
    const hit = paths.filter((shown) => trace.moves[move].changed.some((it) => covers(shown, it)));
    if (hit.some((shown) => changed.includes(shown))) {
      yield move;
      changed = [];
    }
    changed.push(...hit);
  }
}

/** The moves in this range before which Step stops. */
function* stopsWithin(route: Route, from: number, to: number): Generator<number> {
  const { trace, named = [] } = route;
  const narrated = new Set(named.map(({ move }) => trace.moves[move].process));
  const stops = named.map(({ move }) => move).filter((move) => from <= move && move < to);
  for (const move of secondChanges(route, from, to)) {
    while (stops[0] < move) yield stops.shift()!;
    if (!narrated.has(trace.moves[move].process)) yield move;
  }
  yield* stops;
}

/** Just before a move that the line at `line` makes. */
function inside(route: Route, line: Cursor, move: number): Cursor {
  const { trace, onRoute } = route;
  const cursor = cursorBeforeMove(route, move);
  if (line.atMove || onRoute[trace.steps.frame[line.step]]) return cursor;
  return processOf(trace, line.step) === cursor.process ? { ...cursor, within: line.step } : cursor;
}

/** The first breakpoint from that step on, in that direction, or else the end of the route. */
function seek(route: Route, breaks: Set<number>, from: number, direction: 1 | -1): number {
  const { site } = route.trace.steps;
  for (let at = from; breaks.size > 0 && at >= route.start && at < route.final; at += direction) {
    if (breaks.has(site[at]) && !continuesLine(route.trace, at)) return at;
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
  const line = cursor.within === undefined ? cursor : cursorAt(route, cursor.within);
  const targets: Record<Command, () => number> = {
    run: () => route.final,
    debug: () => (breaks.size > 0 ? seek(route, breaks, route.start, 1) : route.start),
    rewind: () => seek(route, breaks, cursor.atMove ? cursor.step : cursor.step - 1, -1),
    back: () => cursor.within ?? stepBack(route, cursor),
    step: () => stepOver(route, line),
    into: () => stepInto(route, cursor),
    out: () => stepOut(route, line),
    continue: () => seek(route, breaks, Math.max(route.start, cursor.step + 1), 1),
  };
  const target = cursorAt(route, targets[command]());
  if (command === 'step') {
    for (const move of stopsWithin(route, cursor.moves, target.moves)) {
      if (move > cursor.moves || !cursor.atMove) return inside(route, line, move);
    }
  } else if (command === 'back') {
    const last = [...stopsWithin(route, target.moves, cursor.moves)].at(-1);
    if (last !== undefined) return inside(route, target, last);
  }
  return target;
}
