// What may come back from the sandbox. Code in there can forge any reply, so each is checked.

import * as v from 'valibot';
import type { Recording } from '../../trace/engine.ts';
import { LIMITS, SOFT_LIMITS, type LimitName } from '../../trace/limits.ts';
import { MOVE_PARTS } from '../../trace/moves.ts';
import { FAULT_KINDS } from '../../trace/faults.ts';
import { CHANCES, type Search, type SearchProgress } from '../../trace/outcome.ts';
import { REASONS, type Problem } from '../../trace/problem.ts';
import type { Trace } from '../../trace/trace.ts';
import type { Page } from '../../trace/values.ts';
import { schemaFor } from './schema-for.ts';

const text = v.string();
const texts = v.array(text);
const flag = v.boolean();
const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const line = v.pipe(count, v.maxValue(LIMITS.source));
/** `record` alone skips keys such as `constructor`, which a file may be called. */
const files = v.custom<Record<string, string>>(
  (all) => v.is(v.record(text, text), all) && v.is(texts, Object.values(all)),
);
const contents = { files, bytes: files, folders: texts, links: files, removed: v.optional(texts) };
const moment = v.object({ steps: count, moves: count });

export const problem = schemaFor<Problem>()(
  v.object({
    name: text,
    message: text,
    code: v.optional(text),
    detail: v.optional(v.object({ reason: v.picklist(REASONS), subject: text })),
    limit: v.optional(v.picklist(Object.keys(LIMITS) as LimitName[])),
    waitsFor: v.optional(v.array(count)),
    file: v.optional(text),
    line: v.optional(line),
  }),
);

const end = v.union([
  v.object({ kind: v.literal('stuck'), error: problem }),
  v.object({ kind: v.literal('stuck') }),
  v.object({ kind: v.literal('returned') }),
  v.object({ kind: v.literal('threw'), error: problem, exitCode: v.number() }),
  v.object({ kind: v.literal('killed'), by: v.picklist(['kill', 'power']) }),
  v.object({ kind: v.literal('limit'), error: problem }),
]);

const fault = v.variant('kind', [
  v.object({ kind: v.literal('error'), code: text }),
  v.object({ kind: v.picklist(['kill', 'pause', 'short', 'partial']) }),
  v.object({ kind: v.literal('torn'), pages: count }),
  v.object({ kind: v.literal('power'), survivors: files }),
]);

const entryKind = v.picklist(['file', 'folder', 'link']);
const unsynced = { number: count, id: count, needs: v.array(count), kept: flag };
const change = v.variant('kind', [
  v.object({ ...unsynced, kind: v.literal('write'), start: count, end: count, write: count, text }),
  v.object({ ...unsynced, kind: v.literal('resize'), from: count, to: count }),
  v.object({ ...unsynced, kind: v.picklist(['create', 'remove']), path: text, of: entryKind }),
  v.object({ ...unsynced, kind: v.literal('rename'), path: text, to: text }),
]);

const choice = v.object({
  kind: v.picklist(['file', 'folder']),
  path: text,
  options: texts,
  chosen: text,
  changes: v.array(change),
  length: v.optional(
    v.object({ synced: count, cached: count, chosen: count, options: v.array(count) }),
  ),
});

const move = v.object({
  process: v.union([count, v.literal(-1)]),
  op: text,
  nth: count,
  step: count,
  issued: moment,
  by: v.optional(count),
  overtook: v.optional(flag),
  path: v.optional(text),
  to: v.optional(text),
  bytes: v.optional(count),
  delay: v.optional(v.number()),
  time: v.number(),
  changed: texts,
  footprint: v.optional(
    v.partial(v.object({ reads: texts, writes: texts, adds: texts, makes: texts })),
  ),
  error: v.optional(text),
  fault: v.optional(fault),
  part: v.optional(v.picklist(MOVE_PARTS)),
  choices: v.optional(v.array(choice)),
});

const period = { from: moment, until: v.optional(moment) };
const lock = {
  process: count,
  op: v.picklist(['flock', 'fcntl']),
  type: v.picklist(['shared', 'exclusive']),
  path: text,
  ino: count,
  start: count,
  length: count,
};
const waiting = {
  process: count,
  op: text,
  nth: count,
  path: text,
  holders: v.array(count),
  lock: v.optional(v.object(lock)),
};

const words32 = v.instance(Uint32Array);
const steps = v.object({
  functions: v.array(
    v.object({
      name: text,
      file: text,
      line,
      endLine: line,
      isModule: flag,
      package: v.optional(text),
      isAsync: flag,
      params: texts,
      outer: texts,
    }),
  ),
  sites: v.array(
    v.object({ fn: count, line, endLine: line, reads: v.array(texts), writes: v.array(texts) }),
  ),
  site: words32,
  frame: words32,
  frames: v.object({ caller: words32, callSite: words32, process: v.instance(Uint16Array) }),
});

/** Each site, frame and process that is named exists. Callers come first, so no walk is endless. */
function holdsTogether({ steps, processes, moves, output }: Trace): boolean {
  const { functions, sites, site, frame, frames } = steps;
  const below = (list: ArrayLike<unknown>) => (index: number) => index < list.length;
  return (
    processes.length > 0 &&
    site.length === frame.length &&
    [frames.callSite, frames.process].every(({ length }) => length === frames.caller.length) &&
    sites.map(({ fn }) => fn).every(below(functions)) &&
    site.every(below(sites)) &&
    frame.every(below(frames.caller)) &&
    frames.caller.every((by, id) => by === 0 || (by < id && frames.callSite[id] < sites.length)) &&
    frames.process.every(below(processes)) &&
    [...moves, ...output].map(({ process }) => process).every(below(processes))
  );
}

const role = v.picklist(['stage', 'child', 'recover']);
const stream = v.picklist(['stdout', 'stderr']);
const trace = schemaFor<Trace>()(
  v.object({
    steps,
    processes: v.array(
      v.object({ name: text, file: text, role, started: moment, ended: moment, end }),
    ),
    moves: v.array(move),
    output: v.array(v.object({ process: count, stream, text, step: count })),
    ...contents,
    unmet: v.optional(texts),
    seed: v.optional(count),
    readsClock: v.optional(flag),
    locks: v.optional(v.array(v.object({ ...lock, ...period }))),
    waits: v.optional(v.array(v.object({ ...waiting, ...period }))),
    softLimit: v.optional(v.picklist(SOFT_LIMITS)),
  }),
);

const value = v.union([
  text,
  v.number(),
  v.nan(),
  v.bigint(),
  flag,
  v.null(),
  v.undefined(),
  v.strictObject({ ref: count }),
  v.strictObject({ opaque: text, number: v.optional(v.number()) }),
]);
const values = v.array(value);

function history<T>(item: v.GenericSchema<T>): v.GenericSchema<{ at: number[]; values: T[] }> {
  return v.object({ at: v.array(count), values: v.array(item) });
}

const heapObject = v.object({
  kind: v.picklist(['object', 'array', 'map', 'set', 'error', 'other']),
  name: text,
  keys: values,
  values,
  omitted: count,
  form: v.optional(texts),
  literal: v.optional(text),
});

const ranges = v.array(v.tuple([count, count]));
const entry = v.object({
  path: text,
  kind: entryKind,
  text,
  size: count,
  nameDurable: flag,
  dataDurable: flag,
  ino: v.optional(count),
  bytes: v.optional(v.instance(Uint8Array)),
  unsynced: v.optional(v.object({ ranges, dropped: ranges, syncedSize: count })),
  lost: v.optional(v.object({ ranges, sizeBefore: count })),
});

export const page = schemaFor<Page>()(
  v.object({
    from: count,
    to: count,
    constants: v.optional(v.object({ null: text, true: text, false: text })),
    objects: v.array(history(heapObject)),
    frames: v.map(count, history(v.object({ names: texts, values }))),
    disk: history(v.array(entry)),
  }),
);

const complaint = v.optional(
  v.union([text, v.object({ en: v.optional(text), zh: v.optional(text) })]),
);

export const recording = schemaFor<Recording>()(
  v.object({
    trace: v.pipe(trace, v.check(holdsTogether)),
    page,
    watch: v.optional(texts),
    complaint,
  }),
);

const outcome = v.object({
  output: texts,
  ends: v.array(v.picklist(['returned', 'threw', 'killed', 'stuck', 'limit'])),
  stderr: texts,
  errors: v.array(v.nullable(problem)),
  ...contents,
  plan: text,
  complaint,
  torn: v.optional(texts),
  varies: v.optional(texts),
});

const covered = v.array(v.union([count, v.literal(-1), v.literal('all')]));

export const progress = schemaFor<SearchProgress>()(
  v.object({
    runs: count,
    outcomes: count,
    covered,
    found: v.array(outcome),
  }),
);

export const search = schemaFor<Search>()(
  v.object({
    complete: flag,
    reason: v.optional(v.picklist(['cancelled', 'limit', 'too_large', 'complaint'])),
    limit: v.optional(problem),
    neverReturns: v.optional(v.picklist(['stage', 'recover'])),
    runs: count,
    bounds: v.object({
      faults: v.array(v.picklist(FAULT_KINDS)),
      maxFaults: count,
      wakeups: count,
    }),
    covered,
    triedEveryCut: flag,
    hasTimers: flag,
    ranOutOf: v.optional(v.picklist(['time', 'memory'])),
    foldsLoops: flag,
    sampled: v.array(v.picklist(CHANCES)),
    seeds: count,
    unvaried: v.array(v.literal('hash')),
    outcomes: v.array(outcome),
    unlisted: count,
  }),
);
