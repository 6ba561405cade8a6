// Where a run that follows a plan goes wrong.

import { parsePlan } from '../trace/plan.ts';
import { cursorAt, cursorBeforeMove, processOf, type Cursor, type Route } from './route.ts';

/**
 * Just before the first fault. Without one, on the line that a process failed at. Without that,
 * before the plan's last move, which is the one that settles a race.
 */
export function failingCursor(route: Route, plan: string): Cursor {
  const { trace, start } = route;
  const faulty = trace.moves.findIndex(({ fault }) => fault);
  if (faulty >= 0) return cursorBeforeMove(route, faulty);

  const failed = trace.processes.findIndex(({ role, end }) => role === 'stage' && 'error' in end);
  const lastStep = trace.steps.site.findLastIndex((_, step) => processOf(trace, step) === failed);
  if (lastStep >= 0) return cursorAt(route, lastStep);

  const last = parsePlan(plan).findLast(({ op }) => op !== 'end');
  const settling = trace.moves.findLastIndex(
    ({ process, op, nth }) => process === last?.process && op === last.op && nth === last.nth,
  );
  if (settling >= 0) return cursorBeforeMove(route, settling);
  return cursorAt(route, plan.trim() ? route.final : start);
}
