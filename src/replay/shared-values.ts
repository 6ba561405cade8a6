// The values in memory that overlapping async calls share, and each call's reads and writes of them.

import type { Trace } from '../trace/trace.ts';
import type { Page, Value } from '../trace/values.ts';
import { countWhile } from './history.ts';
import type { Lanes } from './lanes.ts';
import type { Lines } from './lines.ts';
import { sameContent, type Content } from './panels.ts';
import { functionOf, siteOf } from './route.ts';
import { hasOverwrite, withOverwrites, type Access, type Shared } from './sharing.ts';
import { entriesOf, lookUp, preview, refOf, toData } from './values.ts';

const MOST_VALUES = 3;
/** Each candidate is compared at every step, so only this many are. */
const MOST_CANDIDATES = 8;

/** A variable of a function around the calls, or one property of one object. */
interface Cell {
  key: string;
  name: string;
  valueAt(step: number): Value;
}

interface Context {
  trace: Trace;
  page: Page;
  lanes: Lanes;
  lines: Lines;
  /** The steps that some lane takes, as far as the page holds them. */
  steps: number[];
}

/** What the path names at that step, unless it is a variable of the lane's own. */
function cellOf({ trace, page, lanes }: Context, step: number, path: string[]): Cell | undefined {
  const { frame, frames, sites } = trace.steps;
  const heap = { page, step };
  const last = path.at(-1)!;
  if (path.length > 1) {
    const ref = refOf(lookUp(heap, frame[step], path.slice(0, -1))?.value);
    if (ref === undefined) return undefined;
    const valueAt = (at: number): Value =>
      entriesOf({ page, step: at }, { ref }).find(({ name }) => name === last)?.value;
    return { key: `${ref}.${last}`, name: path.join('.').replace(/^this\./, ''), valueAt };
  }
  const user = functionOf(trace, siteOf(trace, step));
  if (!user.outer.includes(last)) return undefined;
  for (let id = frame[step]; frames.caller[id] !== 0; id = frames.caller[id]) {
    const holder = frames.caller[id];
    const { file, line, endLine, outer } = functionOf(trace, sites[frames.callSite[id]]);
    const encloses = file === user.file && line <= user.line && user.endLine <= endLine;
    if (!encloses || outer.includes(last) || !lookUp(heap, holder, path)) continue;
    if (lanes.ofFrame[holder] >= 0) return undefined;
    const valueAt = (at: number): Value => lookUp({ page, step: at }, holder, path)?.value;
    return { key: `${holder} ${last}`, name: last, valueAt };
  }
  return undefined;
}

/** What the lanes assign to comes first, and then the objects that they may change by a method. */
function candidatesOf(context: Context): Cell[] {
  const { trace, lanes, steps } = context;
  const found = new Map<string, { cell: Cell; users: Set<number>; isAssigned: boolean }>();
  for (const step of steps) {
    const { reads, writes } = siteOf(trace, step);
    for (const path of [...writes, ...reads, ...reads.map((read) => read.slice(0, 1))]) {
      const cell = cellOf(context, step, path);
      if (!cell) continue;
      const use = found.get(cell.key) ?? { cell, users: new Set(), isAssigned: false };
      use.users.add(lanes.ofFrame[trace.steps.frame[step]]);
      use.isAssigned ||= writes.includes(path);
      found.set(cell.key, use);
    }
  }
  const shared = [...found.values()].filter(({ users }) => users.size > 1);
  const assigned = shared.filter(({ isAssigned }) => isAssigned).map(({ cell }) => cell);
  const objects = shared
    .filter(({ isAssigned }) => !isAssigned)
    .map(({ cell }) => cell)
    .filter((cell) => {
      const ref = refOf(cell.valueAt(steps[0]));
      return ref !== undefined && !assigned.some(({ key }) => key.startsWith(`${ref}.`));
    });
  return [...assigned, ...objects].slice(0, MOST_CANDIDATES);
}

function historyOf(context: Context, cell: Cell): Shared {
  const { trace, page, lanes, lines, steps } = context;
  const { frame, frames } = trace.steps;
  const contentAt = (step: number): Content => {
    const [heap, value] = [{ page, step }, cell.valueAt(step)];
    return { data: toData(heap, value), text: preview(heap, value), ref: refOf(value) };
  };
  const movesBy = (step: number): number =>
    countWhile(trace.moves.length, (index) => trace.moves[index].step <= step);
  const versions: Shared['versions'] = [{ content: contentAt(steps[0]), isKnown: true }];
  const accesses: Access[] = [];
  /** The frames that are in the middle of a statement which assigns to it. */
  const assigning = new Set<number>();

  for (let step = steps[0]; step < page.to; step++) {
    const id = frame[step];
    const lane = lanes.ofFrame[id];
    const site = siteOf(trace, step);
    const names = (path: string[]): boolean => cellOf(context, step, path)?.key === cell.key;
    const before = versions.at(-1)!.content!;
    const content = contentAt(step + 1);
    const changed = !sameContent(before, content);
    const isWhole = before.ref === undefined;
    const at = { step: step + 1, moves: movesBy(step), version: versions.length - 1 };
    const uses = lane >= 0 && site.reads.some((path) => names(path) || names(path.slice(0, -1)));
    const assigns = lane >= 0 && site.writes.some(names);
    // `list.push(x)` names the list, but is no look at what it holds.
    if (uses && (isWhole || !changed)) accesses.push({ ...at, lane, kind: 'read' });

    assigning.delete(id);
    const text = lines[functionOf(trace, site).file].slice(site.line - 1, site.endLine).join('\n');
    const isDone = !/\b(await|yield)\b/.test(text) && frames.caller[frame[step + 1]] !== id;
    if (changed || (assigns && isDone && isWhole)) {
      const suspects = [...assigning, ...(assigns || (uses && !isWhole) ? [id] : [])];
      const suspected = new Set(suspects.map((each) => lanes.ofFrame[each]));
      const woken = trace.moves.slice(at.moves, movesBy(step + 1));
      const moved = woken.map((_, offset) => lanes.ofMove[at.moves + offset]);
      // Between two steps only the lane that took the first, and those that were woken, can run.
      const ran = new Set([
        ...moved,
        lanes.ofFrame[frame[step + 1]],
        ...(isDone || !woken.length ? [lane] : []),
      ]);
      const authors = [...suspected].filter((each) => ran.has(each));
      const author = authors.length === 1 ? authors[0] : -1;
      const replaces = isWhole && content.ref === undefined;
      const madeBy: Access = {
        ...at,
        lane: author,
        kind: 'write',
        version: versions.length,
        replaces,
      };
      versions.push({ content, isKnown: true, madeBy });
      accesses.push(madeBy);
      for (const each of assigning) if (lanes.ofFrame[each] === author) assigning.delete(each);
    }
    if (assigns && !isDone) assigning.add(id);
  }
  return withOverwrites({ kind: 'value', name: cell.name, versions, accesses });
}

/** Only a run whose values were all captured has any, since a part could not tell what is current. */
export function sharedValues(trace: Trace, page: Page, lanes: Lanes, lines: Lines): Shared[] {
  const { frame } = trace.steps;
  if (page.from > 0 || page.to < frame.length) return [];
  const steps = [...frame.keys()].filter((step) => lanes.ofFrame[frame[step]] >= 0);
  const context = { trace, page, lanes, lines, steps };
  return candidatesOf(context)
    .map((cell) => historyOf(context, cell))
    .filter(({ versions }) => versions.length > 1)
    .sort((a, b) => Number(hasOverwrite(b)) - Number(hasOverwrite(a)))
    .slice(0, MOST_VALUES);
}
