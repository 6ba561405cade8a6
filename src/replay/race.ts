// A race as the figure tells it: its lanes, what they share, and the rows of its sequence diagram.

import type { Moment, Trace, Waiting } from '../trace/trace.ts';
import type { Page } from '../trace/values.ts';
import { countWhile } from './history.ts';
import { lanesOf, type Lanes } from './lanes.ts';
import type { Lines } from './lines.ts';
import type { Cursor, Route } from './route.ts';
import { sharedFiles } from './shared-files.ts';
import { sharedValues } from './shared-values.ts';
import { hasHappened, hasClash, type Access, type Shared } from './sharing.ts';

/** An access to something shared, a turn at a lock, or a move that took a fault or was split or held. */
export interface RaceEvent extends Pick<Access, 'step' | 'moves' | 'lane' | 'move'> {
  shared?: Shared;
  access?: Access;
  lock?: Pick<Waiting, 'process' | 'path'> & {
    deed: 'takes' | 'frees' | 'awaits';
    holders?: number[];
  };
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

/** Locks on ranges of bytes come and go by the dozen, so of those only the waits are told. */
function lockEvents({ locks = [], waits = [] }: Trace, lanes: Lanes): RaceEvent[] {
  const eventAt = ({ steps, moves }: Moment, lock: NonNullable<RaceEvent['lock']>): RaceEvent => ({
    step: steps - 1,
    moves,
    lane: lanes.all.findIndex(({ process }) => process === lock.process),
    lock,
  });
  const held = locks
    .filter(({ start, length }) => start === 0 && length === 0)
    .flatMap(({ from, until, process, path }) => [
      ...(until ? [eventAt(until, { deed: 'frees', process, path })] : []),
      eventAt(from, { deed: 'takes', process, path }),
    ]);
  const awaited = waits
    .filter(({ lock }) => lock)
    .map(({ from, process, path, holders }) =>
      eventAt(from, { deed: 'awaits', process, path, holders }),
    );
  return [...held, ...awaited];
}

/** A process starts to wait, or ends and lets go, with no move of its own: once its line has begun. */
function hasCome(event: RaceEvent, cursor: Cursor): boolean {
  const isAtLine = event.lock && !cursor.atMove && event.step === cursor.step;
  return !isAtLine && hasHappened(event, cursor);
}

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
  const events = [...marked, ...accesses, ...lockEvents(trace, lanes)].sort(
    (a, b) => a.step - b.step || a.moves - b.moves,
  );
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
    countWhile(events.length, (index) => hasCome(events[index], at)),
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
