// Everything that the figure shows at one cursor.

import { blamedStep } from '../../replay/failing-step.ts';
import { clockAt, type Clock } from '../../replay/clock.ts';
import { textOfSite, type FileLine } from '../../replay/lines.ts';
import { siteThatMakes, type PanelState } from '../../replay/panels.ts';
import { relationBetween, type Relation } from '../../replay/relations.ts';
import { functionOf, hasEnded, markedStep, siteOf } from '../../replay/route.ts';
import { writtenBefore, type Written } from '../../replay/stack.ts';
import { areRelated, stateOf } from '../../views/registry.ts';
import type { Shown } from './model.svelte.ts';

export interface Marker extends FileLine {
  step: number;
  endLine: number;
  /** The first line of its function. */
  top: number;
  state: 'next' | 'done' | 'failed';
}

/** The line that will give a panel's variable its value. */
export interface Maker {
  line: number;
  text: string;
}

export interface Scene {
  marker?: Marker;
  written: Written[];
  clock?: Clock;
  /** By panel, for those that are empty. */
  makers: (Maker | undefined)[];
  /** Empty while the values are on their way. */
  panels: PanelState[];
  /** `relations[i]` leads from panel `i` to the next. */
  relations: Relation[];
}

function markerOf({ run, cursor }: Shown): Marker | undefined {
  const { route, trace } = run;
  const marked = markedStep(route, cursor);
  if (marked === undefined) return undefined;
  const returned = trace.processes[cursor.process].end.kind === 'returned';
  const ended = marked !== cursor.step && hasEnded(route, cursor);
  const state = !ended ? 'next' : returned ? 'done' : 'failed';
  const step = (state === 'failed' ? blamedStep(route, cursor.process) : undefined) ?? marked;
  const site = siteOf(trace, step);
  const { file, line: top } = functionOf(trace, site);
  return { step, file, line: site.line, endLine: site.endLine, top, state };
}

export function sceneOf(shown: Shown): Scene {
  const { run, cursor, page } = shown;
  const marker = markerOf(shown);
  if (!page) return { marker, written: [], makers: [], panels: [], relations: [] };
  const bindings = run.scenario.panels;
  const panels = bindings.map((binding) => stateOf({ route: run.route, page, cursor }, binding));
  const relations = bindings
    .slice(1)
    .map((right, at) =>
      areRelated(bindings[at], right)
        ? relationBetween(run.route, page, cursor, right, [panels[at], panels[at + 1]])
        : 'none',
    );
  const written = marker ? writtenBefore(run.trace, page, marker.step) : [];
  const makers = bindings.map((binding, at) => {
    const site = panels[at].now ? undefined : siteThatMakes(run.route, cursor, binding);
    return site && { line: site.line, text: textOfSite(run.trace, run.code.lines, site) };
  });
  return { marker, written, clock: clockAt(run.trace, cursor), makers, panels, relations };
}
