// Turning a place, as attributes and links give it, into a cursor and breakpoints, and back.

import { sameData } from '../../replay/data.ts';
import { cursorAtText, type FileLine } from '../../replay/lines.ts';
import { cursorAt, cursorBeforeMove, functionOf, siteOf, type Cursor } from '../../replay/route.ts';
import { cursorAfterAdvance } from '../../replay/schedule.ts';
import { LIMITS } from '../../trace/limits.ts';
import type { Breakpoint, Place } from '../api.ts';
import type { Run } from './run.ts';

export function cursorFor(run: Run, { at, step, call, stop }: Place): Cursor {
  const { route, code, scenario } = run;
  const cursor = cursorAtText(route, code.lines, { at, step, call });
  if (stop) return cursorAtStop(run, cursor, stop);
  if (!scenario.manual || call) return cursor;
  if (!at && !step) return cursorAfterAdvance(route, 0);
  // In a manual scenario the reader stands between two calls. A place names the step before that.
  const betweenCalls = route.trace.moves[cursor.moves]?.step === cursor.step + 1;
  return betweenCalls ? cursorAfterAdvance(route, cursor.moves) : cursor;
}

/** The exact stop within a line, or just the line if changed code has moved that stop elsewhere. */
function cursorAtStop({ route, trace }: Run, line: Cursor, stop: Required<Place>['stop']): Cursor {
  const cursor = stop.move === undefined ? line : cursorBeforeMove(route, stop.move);
  const isOnLine = cursorAt(route, cursor.step).step === line.step;
  if (!isOnLine || stop.process >= trace.processes.length) return line;
  const inView = { ...cursor, process: stop.process };
  return stop.within === undefined || stop.within > cursor.step
    ? inView
    : { ...inView, within: stop.within };
}

/** The file with that path. Failing that, one whose path ends so, the opening file before others. */
function fileNamed({ code: { lines }, opening }: Run, name = opening?.file): string | undefined {
  if (name === undefined || Object.hasOwn(lines, name)) return name;
  return [opening?.file, ...Object.keys(lines)].find((path) => path?.endsWith(`/${name}`));
}

/** Leaves out those on a file or a line that the code does not have. */
export function breakpointsFor(run: Run, wanted: Breakpoint[]): FileLine[] {
  return wanted.flatMap(({ file: name, line }) => {
    const file = fileNamed(run, name);
    return file && line >= 1 && line <= run.code.lines[file].length ? [{ file, line }] : [];
  });
}

function lineOf({ route, trace, code }: Run, cursor: Cursor): Place {
  const step = Math.max(cursor.step, route.start);
  // A step past any run's last, so that this place is still the end after an edit.
  if (step === route.final) return { step: LIMITS.steps };
  const site = siteOf(trace, step);
  const at = code.lines[functionOf(trace, site).file]?.[site.line - 1].trim();
  return { step: step - route.start, at };
}

/** The place that `cursorFor` turns into this very cursor. */
export function placeOf(run: Run, cursor: Cursor): Place {
  const line = lineOf(run, cursor);
  const plain = [{}, line].find((place) => sameData(cursorFor(run, place), cursor));
  if (plain) return plain;
  const { atMove, moves, process, within } = cursor;
  return { ...line, stop: { move: atMove ? moves : undefined, process, within } };
}
