// The values in memory that overlapping async calls share, and each call's reads and writes of them.

import type { Trace } from '../trace/trace.ts';
import type { Page, Value } from '../trace/values.ts';
import { withClashes } from './clashes.ts';
import { isRecord, sameData } from './data.ts';
import type { Lanes } from './lanes.ts';
import type { Lines } from './lines.ts';
import { sameContent, type Content } from './panels.ts';
import { functionOf, movesBy, siteOf } from './route.ts';
import { hasClash, type Access, type Shared, type Version } from './sharing.ts';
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
  /** The steps at which some object is other than it was. */
  objectChanges: Set<number>;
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

/** Has the statement at that step run to its end by the next step? */
function endsAtOnce({ trace, lines }: Context, step: number): boolean {
  const { frame, frames } = trace.steps;
  const site = siteOf(trace, step);
  const text = lines[functionOf(trace, site).file]?.slice(site.line - 1, site.endLine).join('\n');
  return (
    !/\b(await|yield)\b/.test(text ?? 'await') && frames.caller[frame[step + 1]] !== frame[step]
  );
}

/** Which lane changed a value between this step and the next. -1 unless just one suspect ran then. */
function authorAmong(
  { trace, lanes }: Context,
  suspects: number[],
  step: number,
  isDone: boolean,
): number {
  const { frame } = trace.steps;
  const [from, to] = [movesBy(trace, step), movesBy(trace, step + 1)];
  const ran = new Set(
    Array.from({ length: to - from }, (_, offset) => lanes.ofMove[from + offset]),
  );
  ran.add(lanes.ofFrame[frame[step + 1]]);
  if (isDone || from === to) ran.add(lanes.ofFrame[frame[step]]);
  const authors = new Set(suspects.map((id) => lanes.ofFrame[id]).filter((lane) => ran.has(lane)));
  return authors.size === 1 ? [...authors][0] : -1;
}

/** Did the last two writes to a map or object both set the same single entry? */
function setsSameEntry(versions: Version[]): boolean {
  const [a, b, c] = versions.slice(-3).map(({ content }) => content!.data);
  if (!isRecord(a) || !isRecord(b) || !isRecord(c)) return false;
  const changed = Object.keys(b).filter((key) => !sameData(a[key], b[key]));
  return (
    changed.length === 1 && !(b[changed[0]] instanceof Object) && b[changed[0]] !== c[changed[0]]
  );
}

function historyOf(context: Context, cell: Cell): Shared {
  const { trace, page, lanes, steps, objectChanges } = context;
  const contentAt = (step: number): Content => {
    const [heap, value] = [{ page, step }, cell.valueAt(step)];
    return { data: toData(heap, value), text: preview(heap, value), ref: refOf(value) };
  };
  const versions: Version[] = [{ content: contentAt(steps[0]), isKnown: true }];
  const accesses: Access[] = [];
  /** The frames that are in the middle of a statement which assigns to it. */
  const assigning = new Set<number>();

  for (let step = steps[0]; step < page.to; step++) {
    const id = trace.steps.frame[step];
    const lane = lanes.ofFrame[id];
    const site = siteOf(trace, step);
    const names = (path: string[]): boolean =>
      lane >= 0 && path.length > 0 && cellOf(context, step, path)?.key === cell.key;
    const uses = site.reads.filter((path) => names(path) || names(path.slice(0, -1)));
    const assigns = site.writes.some(names);
    const before = versions.at(-1)!.content!;
    const mayDiffer = objectChanges.has(step + 1) || cell.valueAt(step) !== cell.valueAt(step + 1);
    const content = mayDiffer ? contentAt(step + 1) : before;
    const changed = content !== before && !sameContent(before, content);
    const isObject = before.ref !== undefined;
    const at = { step: step + 1, moves: movesBy(trace, step) };
    // `list.push(x)` names the list, but is no look at what it holds.
    if (uses.length > 0 && !(isObject && changed)) {
      accesses.push({ ...at, lane, kind: 'read', version: versions.length - 1 });
    }

    assigning.delete(id);
    if (!changed && !assigns) continue;
    const isDone = endsAtOnce(context, step);
    if (changed || (isDone && !isObject)) {
      const mayWrite = assigns || (isObject && uses.length > 0);
      const author = authorAmong(context, [...assigning, ...(mayWrite ? [id] : [])], step, isDone);
      const madeBy: Access = { ...at, lane: author, kind: 'write', version: versions.length };
      versions.push({ content, isKnown: true, madeBy });
      const onlySets = author === lane && uses.every((path) => path.at(-1) === 'set');
      madeBy.replaces = isObject ? onlySets && setsSameEntry(versions) : content.ref === undefined;
      accesses.push(madeBy);
      for (const each of assigning) if (lanes.ofFrame[each] === author) assigning.delete(each);
    }
    if (assigns && !isDone) assigning.add(id);
  }
  return withClashes({ kind: 'value', name: cell.name, versions, accesses });
}

/** The values that lanes share. None unless the page covers the run, or a write could be missed. */
export function sharedValues(trace: Trace, page: Page, lanes: Lanes, lines: Lines): Shared[] {
  const { frame } = trace.steps;
  if (page.from > 0 || page.to < frame.length) return [];
  const steps = [...frame.keys()].filter((step) => lanes.ofFrame[frame[step]] >= 0);
  const objectChanges = new Set(page.objects.flatMap(({ at }) => at));
  const context = { trace, page, lanes, lines, steps, objectChanges };
  return candidatesOf(context)
    .map((cell) => historyOf(context, cell))
    .filter(({ versions }) => versions.length > 1)
    .sort((a, b) => Number(hasClash(b)) - Number(hasClash(a)))
    .slice(0, MOST_VALUES);
}
