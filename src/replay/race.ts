// A race as the figure tells it: its lanes, what they share, and the rows of its sequence diagram.

import type { Page } from '../trace/values.ts';
import { countWhile } from './history.ts';
import { lanesOf, type Lanes } from './lanes.ts';
import type { Lines } from './lines.ts';
import type { Cursor, Route } from './route.ts';
import { sharedFiles } from './shared-files.ts';
import { sharedValues } from './shared-values.ts';
import { hasHappened, hasClash, type Access, type Shared } from './sharing.ts';

/** An access to something shared, or else a move that took a fault or was split or held. */
export interface RaceEvent extends Pick<Access, 'step' | 'moves' | 'lane' | 'move'> {
  shared?: Shared;
  access?: Access;
}

export interface Race {
  lanes: Lanes;
  /** The first is the one that the diagram follows. */
  shared: Shared[];
  events: RaceEvent[];
}

export interface Row extends RaceEvent {
  /** It has not happened yet, and the next press brings it. */
  isNext: boolean;
  /** How often it happened in a row, as when a lock is polled. */
  times: number;
}

export interface RaceSource {
  route: Route;
  page: Page;
  lines: Lines;
  /** The paths of the scenario's panels. */
  paths: string[];
}

/** The diagram holds at most this many events before the cursor. */
const MOST_EVENTS = 60;

export function raceOf({ route, page, lines, paths }: RaceSource): Race {
  const { trace } = route;
  const lanes = lanesOf(route, page);
  const files = sharedFiles(trace, page, lanes, paths);
  const inMemory = files.length === 0 && route.calls.length > 0;
  const shared = inMemory ? sharedValues(trace, page, lanes, lines) : files;
  const marked = trace.moves.flatMap(({ fault, part, step }, move): RaceEvent[] =>
    fault || part ? [{ step: step - 1, moves: move + 1, lane: lanes.ofMove[move], move }] : [],
  );
  // A second value that comes to no harm would only crowd the diagram.
  const told = shared.filter((each, rank) => rank === 0 || !inMemory || hasClash(each));
  const accesses = told.flatMap((each) =>
    each.accesses.map((access): RaceEvent => ({ ...access, shared: each, access })),
  );
  const events = [...marked, ...accesses].sort((a, b) => a.step - b.step || a.moves - b.moves);
  return { lanes, shared, events };
}

function repeats(
  { access: a, shared }: RaceEvent,
  { access: b, shared: other }: RaceEvent,
): boolean {
  if (!a || !b || shared !== other) return false;
  return a.lane === b.lane && a.kind === b.kind && a.version === b.version;
}

/** What has happened by the cursor, and then what happens on the way to `next`. */
export function rowsAt({ events }: Race, cursor: Cursor, next: Cursor): Row[] {
  const [now, soon] = [cursor, next].map((at) =>
    countWhile(events.length, (index) => hasHappened(events[index], at)),
  );
  const rows: Row[] = [];
  for (let index = Math.max(0, now - MOST_EVENTS); index < now; index++) {
    const last = rows.at(-1);
    if (last && repeats(last, events[index])) last.times++;
    else rows.push({ ...events[index], isNext: false, times: 1 });
  }
  const coming = events.slice(now, Math.min(soon, now + MOST_EVENTS));
  const foretold = coming.find(({ access }) => access?.clash) ?? coming[0];
  return foretold ? [...rows, { ...foretold, isNext: true, times: 1 }] : rows;
}
