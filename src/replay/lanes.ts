// The lanes of a race: one for each process, or for each async call that overlaps another.

import type { Page } from '../trace/values.ts';
import { countUpTo } from './history.ts';
import { callTreeOf } from './overlapping-calls.ts';
import { functionOf, hasEnded, siteOf, type Cursor, type Route } from './route.ts';
import { preview, variablesOf } from './values.ts';

export interface Lane {
  name: string;
  process: number;
  /** Set for an async call: its frame, and the step by which it has ended. */
  call?: { frame: number; end: number };
  /** Its stops on the route, and its indexes in the trace's moves. */
  stops: number[];
  moves: number[];
}

/** `ofFrame` and `ofMove` give an index into `all`, or -1. */
export interface Lanes {
  all: Lane[];
  ofFrame: ArrayLike<number>;
  ofMove: ArrayLike<number>;
  /** The stops that are in no lane: those of the code that starts the calls. */
  outside: number[];
}

export interface LanePosition {
  /** The step whose line it is on. Absent if it never comes to the route. */
  step?: number;
  /** `next`: that line is about to run. `waits`: it has begun, and waits for its turn or a call. */
  state: 'unstarted' | 'next' | 'waits' | 'ended';
  /** The move that it waits for. */
  pending?: number;
}

/** As in `withdraw(30)`. Where the page lacks the arguments, they are left out. */
function nameOfCall({ trace }: Route, page: Page, frame: number, step: number): string {
  const { name, params } = functionOf(trace, siteOf(trace, step));
  const heap = { page, step };
  const given = variablesOf(heap, frame).filter((variable) => params.includes(variable.name));
  const text = given.map(({ value }) => preview(heap, value, 0)).join(', ');
  return `${name || 'async '}(${given.length < params.length ? '…' : text})`;
}

/** Lanes with one name are told apart by a number. */
function numbered(lanes: Lane[]): Lane[] {
  const total = new Map<string, number>();
  const nth = lanes.map(({ name }) => total.set(name, (total.get(name) ?? 0) + 1).get(name));
  return lanes.map((lane, index) =>
    total.get(lane.name) === 1 ? lane : { ...lane, name: `${lane.name} #${nth[index]}` },
  );
}

type Sorting = Omit<Lanes, 'outside'>;

function processLanes({ trace }: Route): Sorting {
  const all = trace.processes
    .filter(({ role }) => role !== 'recover')
    .map(({ name }, process) => ({ name, process, stops: [], moves: [] }));
  const ofMove = trace.moves.map(({ process }) => (process < all.length ? process : -1));
  return { all, ofFrame: trace.steps.frames.process, ofMove };
}

function callLanes(route: Route, page: Page): Sorting {
  const { calls } = route;
  const { parent, first, end, caller } = callTreeOf(route.trace);
  const ofFrame = new Int32Array(parent.length).fill(-1);
  calls.forEach((frame, lane) => (ofFrame[frame] = lane));
  for (let id = 1; id < parent.length; id++) if (ofFrame[id] < 0) ofFrame[id] = ofFrame[parent[id]];
  const all = calls.map((frame) => ({
    name: nameOfCall(route, page, frame, first[frame]),
    process: route.trace.steps.frames.process[frame],
    call: { frame, end: end[frame] },
    stops: [],
    moves: [],
  }));
  return { all, ofFrame, ofMove: Int32Array.from(caller, (frame) => ofFrame[frame]) };
}

export function lanesOf(route: Route, page: Page): Lanes {
  const { all, ofFrame, ofMove } =
    route.calls.length > 0 ? callLanes(route, page) : processLanes(route);
  const { steps, moves } = route.trace;
  const outside: number[] = [];
  for (const stop of route.stops) {
    if (stop < route.final) (all[ofFrame[steps.frame[stop]]]?.stops ?? outside).push(stop);
  }
  moves.forEach((_, index) => all[ofMove[index]]?.moves.push(index));
  return { all: numbered(all), ofFrame, ofMove, outside };
}

/** The lane that goes next from the cursor, or -1. */
export function activeLane({ trace, final }: Route, lanes: Lanes, cursor: Cursor): number {
  if (cursor.atMove) return lanes.ofMove[cursor.moves];
  return cursor.step < final ? lanes.ofFrame[trace.steps.frame[cursor.step]] : -1;
}

export function positionOf(
  route: Route,
  lanes: Lanes,
  index: number,
  cursor: Cursor,
): LanePosition {
  const { process, call, stops, moves } = lanes.all[index];
  if (!cursor.atMove && activeLane(route, lanes, cursor) === index) {
    return { step: cursor.step, state: 'next' };
  }
  const passed = countUpTo(stops, cursor.step);
  const step = stops[Math.max(0, passed - 1)];
  const coming: number | undefined = moves[countUpTo(moves, cursor.moves - 1)];
  const reached = cursor.step + Number(cursor.atMove);
  const callEnded = call && coming === undefined && call.end <= reached;
  if (callEnded || hasEnded(route, cursor, process)) {
    return { step: passed > 0 ? step : undefined, state: 'ended' };
  }
  const issued = coming === undefined ? undefined : route.trace.moves[coming].issued;
  const isPending = issued && issued.moves <= cursor.moves && issued.steps <= reached;
  return {
    step,
    state: passed > 0 ? 'waits' : 'unstarted',
    pending: isPending ? coming : undefined,
  };
}
