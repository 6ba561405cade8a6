// Where a run goes wrong.

import { parsePlan } from '../trace/plan.ts';
import type { Trace } from '../trace/trace.ts';
import { cursorAt, cursorBeforeMove, functionOf, latestStop, processOf, siteOf } from './route.ts';
import type { Cursor, Route } from './route.ts';

/** The step that the process's error was first thrown from, or else its last. -1 if it took none. */
function fatalStep(trace: Trace, process: number): number {
  const { end } = trace.processes[process];
  const { file, line = 0 } = 'error' in end ? end.error : {};
  const isOwn = (_: number, step: number): boolean => processOf(trace, step) === process;
  const thrown = trace.steps.site.findLastIndex((index, step) => {
    const site = trace.steps.sites[index];
    return site.line === line && functionOf(trace, site).file === file && isOwn(index, step);
  });
  return thrown >= 0 ? thrown : trace.steps.site.findLastIndex(isOwn);
}

/**
 * The line on the route that a process failed at. A `catch` or `finally` may have run since, and
 * is not to blame. Nor is a call that had returned: then it is the line that did fail.
 */
export function blamedStep(route: Route, process: number): number | undefined {
  const { trace, onRoute } = route;
  const { frame, frames } = trace.steps;
  const fatal = fatalStep(trace, process);
  if (fatal < 0) return undefined;
  let call = frame[fatal];
  while (!onRoute[call] && frames.caller[call] !== 0) call = frames.caller[call];
  const step = frame.lastIndexOf(call, fatal);
  // A callback has no caller to follow, and works for the line that waits for it.
  const isCallback =
    !onRoute[call] && (step < 0 || !functionOf(trace, siteOf(trace, step)).isModule);
  return isCallback ? latestStop(route, process, fatal) : step;
}

/**
 * Just before the first fault. Without one, on the line that a process failed at. Without that,
 * before the plan's last move, which is the one that settles a race.
 */
export function failingCursor(route: Route, plan: string): Cursor {
  const { trace, start } = route;
  const faulty = trace.moves.findIndex(({ fault }) => fault);
  if (faulty >= 0) return cursorBeforeMove(route, faulty);

  const failed = trace.processes.findIndex(({ role, end }) => role === 'stage' && 'error' in end);
  const fatal = failed < 0 ? -1 : fatalStep(trace, failed);
  if (fatal >= 0) return cursorAt(route, fatal);

  const last = parsePlan(plan).findLast(({ op }) => op !== 'end');
  const settling = trace.moves.findLastIndex(
    ({ process, op, nth }) => process === last?.process && op === last.op && nth === last.nth,
  );
  if (settling >= 0) return cursorBeforeMove(route, settling);
  return cursorAt(route, plan.trim() ? route.final : start);
}
