// A recorded run, with everything about it that does not depend on the step.

import { askedFor, watchedIn, type Scenario } from '../../lesson/built.ts';
import type { Panel } from '../../lesson/schema.ts';
import { captionTrack, type CaptionTrack } from '../../replay/captions.ts';
import { namedCalls } from '../../replay/named-calls.ts';
import {
  cursorAt,
  functionOf,
  routeOf,
  siteOf,
  type Cursor,
  type Route,
} from '../../replay/route.ts';
import { pageRequest } from '../../trace/page-request.ts';
import type { RunSpec } from '../../trace/spec.ts';
import type { FunctionInfo, Trace } from '../../trace/trace.ts';
import type { Page } from '../../trace/values.ts';
import type { Words } from '../../trace/words.ts';
import type { Code } from './code-to-run.ts';
import { roomsOf, type Room } from '../picture/rooms.ts';
import { fetchViews } from '../picture/view-parts.ts';

/** A long run's values are fetched this many steps to either side of the reader. */
const PAGE_REACH = 24;

export interface Run {
  code: Code;
  /** With the panels of this run, where they are inferred. */
  scenario: Scenario;
  /** The scenario as the lesson has it. */
  chosen: Scenario;
  /** The room that each panel keeps. */
  rooms: Map<Panel, Room>;
  spec: RunSpec;
  /** True when the reader has changed the plan. */
  replanned: boolean;
  watch: string[];
  trace: Trace;
  firstPage: Page;
  complaint?: Words;
  route: Route;
  captions: CaptionTrack;
  /** More than one process takes steps, so their names are shown. */
  severalProcesses: boolean;
  concurrent: boolean;
  /** The function that the figure opens on. */
  opening?: FunctionInfo;
}

/** A run, and where in it the reader stands. */
export interface Shown {
  run: Run;
  cursor: Cursor;
  /** Absent while the values of this step are on their way. */
  page?: Page;
  /** What the link that led here points at. The reader's next move drops them. */
  subjects?: string[];
}

export async function recordRun(
  code: Code,
  chosen: Scenario,
  plan?: string,
  signal?: AbortSignal,
): Promise<Run> {
  const scenario = code.adapt(chosen);
  fetchViews(scenario.panels);
  const [spec, asked, rule] = askedFor(scenario, plan);
  // Downloaded while the run is made.
  if (scenario.inferPanels) panelChooser().catch(() => {});
  const recording = await code.engine.record(spec, asked, rule, signal);
  const { trace, page: sent, watch: kept = asked, complaint } = recording;
  const route = routeOf(trace, scenario.focus);
  const replanned = (spec.plan ?? '') !== (scenario.spec.plan ?? '');
  // An edit hides all of the author's captions. A changed plan hides only those on the outcome.
  const captions = scenario.captions.filter((c) => code.original && ('at' in c || !replanned));
  // Another schedule can give a call's number to another call.
  const onCalls = code.original && !(replanned && isConcurrent(spec)) ? scenario.captions : [];
  const named = namedCalls(
    trace,
    onCalls.filter((caption) => 'call' in caption),
    replanned ? (scenario.spec.plan ?? '') : undefined,
  ).filter(({ move }) => trace.moves[move].step > route.start);
  const shown = await withPanels(scenario, route, sent);
  // A panel that was only now chosen may need a function's variables after it has returned.
  const watch = watchedIn(shown);
  const isMissed = ({ name }: FunctionInfo): boolean =>
    watch.includes(name) && !kept.includes(name);
  const page = trace.steps.functions.some(isMissed)
    ? await code.engine.capture(spec, pageRequest(trace.steps, 0, sent.to, watch))
    : sent;
  return {
    code,
    scenario: shown,
    rooms: await roomsOf({ route, firstPage: page }, shown.panels),
    chosen,
    spec,
    replanned,
    watch,
    trace,
    firstPage: page,
    complaint,
    route: {
      ...route,
      named,
      paths: shown.panels.flatMap((panel) => ('path' in panel ? panel.path : [])),
    },
    captions: captionTrack({ ...route, named }, code.lines, captions),
    severalProcesses: trace.processes.filter(({ role }) => role !== 'recover').length > 1,
    concurrent: isConcurrent(spec) || route.calls.length > 0,
    opening: route.start < route.final ? functionOf(trace, siteOf(trace, route.start)) : undefined,
  };
}

function panelChooser(): Promise<typeof import('../../lesson/panels/infer-panels.ts')> {
  return import('../../lesson/panels/infer-panels.ts');
}

async function withPanels(scenario: Scenario, route: Route, page: Page): Promise<Scenario> {
  if (!scenario.inferPanels) return scenario;
  const { inferPanels } = await panelChooser();
  return { ...scenario, panels: inferPanels(route, page, scenario.inferPanels.only) };
}

/** Some stage has several processes, so each gets a lane and there is a schedule to choose. */
export function isConcurrent({ stages }: RunSpec): boolean {
  return stages.some((stage) => stage.length > 1);
}

export function atStart({ route }: Run): Cursor {
  return cursorAt(route, route.start);
}

export function atEnd({ route }: Run): Cursor {
  return cursorAt(route, route.final);
}

/** Counted from the start of the route, as pages and scripts count. */
export function stepNumber({ route }: Run, { step }: Cursor): number {
  return Math.max(0, step - route.start);
}

/** The index that a move of one run has in another, if that run makes the same call. */
export function sameMove(from: Run, index: number, to: Run): number | undefined {
  const move = from.trace.moves[index];
  if (!move) return to.trace.moves.length;
  const found = to.trace.moves.findIndex(
    ({ process, op, nth }) => process === move.process && op === move.op && nth === move.nth,
  );
  return found < 0 ? undefined : found;
}

export function pageHolds({ from, to }: Page, { step }: Cursor): boolean {
  return from <= step && step <= to;
}

export function pageAround(
  { code, spec, trace, route, watch }: Run,
  { step }: Cursor,
): Promise<Page> {
  const from = Math.max(0, step - PAGE_REACH);
  const to = Math.min(route.final, step + PAGE_REACH);
  return code.engine.capture(spec, pageRequest(trace.steps, from, to, watch));
}
