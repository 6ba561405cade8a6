// Tying lines of source text to the sites and steps of a trace.

import type { Site, Trace } from '../trace/trace.ts';
import { moveNamed } from './named-calls.ts';
import {
  cursorAt,
  cursorBeforeMove,
  type Cursor,
  functionOf,
  siteOf,
  type Route,
} from './route.ts';

export interface FileLine {
  file: string;
  line: number;
}

/** Each file's text, as lines. */
export type Lines = Record<string, string[]>;

/** The line that a site starts on, without its indent. */
export function textOfSite(trace: Trace, lines: Lines, site: Site): string {
  return lines[functionOf(trace, site).file]?.[site.line - 1].trim() ?? '';
}

/**
 * The sites that a line belongs to: those that start on it. A line with none stays inside its own
 * function. It takes the statement that spans it; or else, as a comment or a heading does, the next
 * one; or else, as the closing brace does, the last one.
 */
function sitesOnLine(trace: Trace, { file, line }: FileLine): number[] {
  const { sites } = trace.steps;
  const inFile = sites.filter((site) => functionOf(trace, site).file === file);
  const startingOn = (wanted?: number): number[] =>
    [...sites.keys()].filter(
      (id) => sites[id].line === wanted && functionOf(trace, sites[id]).file === file,
    );
  if (inFile.some((site) => site.line === line)) return startingOn(line);

  const functions = [...new Set(inFile.map((site) => functionOf(trace, site)))];
  const [innermost] = functions
    .filter((fn) => !fn.isModule && fn.line <= line && line <= fn.endLine)
    .sort((a, b) => a.endLine - a.line - (b.endLine - b.line));
  const own = inFile
    .filter((site) => !innermost || functionOf(trace, site) === innermost)
    .sort((a, b) => a.line - b.line);
  const spanning = own.findLast((site) => site.line < line && line <= site.endLine);
  return startingOn((spanning ?? own.find((site) => site.line > line) ?? own.at(-1))?.line);
}

export function sitesOnLines(trace: Trace, lines: FileLine[]): Set<number> {
  return new Set(lines.flatMap((line) => sitesOnLine(trace, line)));
}

/** With a trace, a line that has no statement of its own passes the breakpoint to its statement. */
export function withBreakpointToggled(
  set: FileLine[],
  wanted: FileLine,
  trace?: Trace,
): FileLine[] {
  const without = ({ file, line }: FileLine): FileLine[] =>
    set.filter((other) => other.file !== file || other.line !== line);
  const line = trace?.steps.sites[sitesOnLine(trace, wanted)[0]]?.line ?? wanted.line;
  const target = without(wanted).length < set.length ? wanted : { ...wanted, line };
  const rest = without(target);
  return rest.length < set.length ? rest : [...rest, target];
}

function holdsText(trace: Trace, lines: Lines, site: Site, piece: string): boolean {
  const statement = lines[functionOf(trace, site).file]?.slice(site.line - 1, site.endLine);
  return statement?.some((text) => text.includes(piece));
}

/** The sites whose statement holds the piece of text. */
export function sitesWithText(trace: Trace, lines: Lines, piece: string, file?: string): number[] {
  const { sites } = trace.steps;
  return [...sites.keys()].filter((id) => {
    if (file !== undefined && functionOf(trace, sites[id]).file !== file) return false;
    return holdsText(trace, lines, sites[id], piece);
  });
}

/** The step on a line with that text which is nearest to `near`. */
export function stepWithText(
  route: Route,
  lines: Lines,
  piece: string,
  near: number,
): number | undefined {
  const isStep = route.start <= near && near < route.final;
  if (isStep && holdsText(route.trace, lines, siteOf(route.trace, near), piece)) return near;
  const wanted = new Set(sitesWithText(route.trace, lines, piece));
  const { site } = route.trace.steps;
  let best: number | undefined;
  for (let step = route.start; wanted.size > 0 && step < route.final; step++) {
    if (!wanted.has(site[step])) continue;
    if (best === undefined || Math.abs(step - near) < Math.abs(best - near)) best = step;
    if (step >= near) break;
  }
  return best;
}

/**
 * `step` counts from the start of the route. With `at`, the nearest step on a line with that text.
 * With `call`, just before that call.
 */
export function cursorAtText(
  route: Route,
  lines: Lines,
  { at, step, call }: { at?: string; step?: number; call?: string },
): Cursor {
  const move = call ? moveNamed(route.trace, call) : -1;
  if (move >= 0) return cursorBeforeMove(route, move);
  const near = route.start + (Math.trunc(step ?? 0) || 0);
  return cursorAt(route, (at ? stepWithText(route, lines, at, near) : undefined) ?? near);
}
