// Checks that the figure draws each subject that a link names, at the step that the link leads to.

import { clockAt } from '../../replay/clock.ts';
import { drawWith, type SafeShape } from '../../replay/drawing.ts';
import { cursorAtText, type Lines } from '../../replay/lines.ts';
import type { PanelState } from '../../replay/panels.ts';
import { raceOf } from '../../replay/race.ts';
import { routeOf } from '../../replay/route.ts';
import { viewContext } from '../../replay/view-context.ts';
import type { Engine } from '../../trace/engine.ts';
import { pageRequest } from '../../trace/page-request.ts';
import type { Moment } from '../../views/moment.ts';
import { stateOf, viewNow } from '../../views/registry.ts';
import { OUTCOME, subjectsOfPanel, TIME, wholeNamesOf } from '../../views/subjects.ts';
import { watchedIn, type Scenario } from '../built.ts';
import type { LoadedLesson } from '../load/lesson.ts';
import { evaluateView } from '../load/own-views.ts';
import { choices, quote } from '../mistakes.ts';
import { inferPanels } from '../panels/infer-panels.ts';
import type { LinkedPlace } from '../prose-link.ts';
import type { Panel } from '../schema.ts';
import { BOXES } from './views.ts';

/** What one part of the figure draws. */
interface Drawn {
  names: string[];
  has(subject: string): boolean;
}

const just = (names: string[]): Drawn => ({ names, has: (subject) => names.includes(subject) });

function namesOfShapes(shapes: SafeShape[]): string[] {
  return shapes.flatMap(({ name, children }) => [name ?? [], namesOfShapes(children)].flat());
}

/** An author's view may draw less in a small box, so a name counts only if every box has it. */
function partsOf(
  { views }: LoadedLesson,
  panel: Panel,
  state: PanelState,
  moment: Moment,
): string[] {
  const view = viewNow(panel, state);
  const { now } = state;
  if ((!now || now.text === '') && !view.drawsEmpty?.(now)) return [];
  const own = views.find(({ name }) => name === panel.view);
  if (!own) return view.parts?.(state, moment, panel) ?? [];
  const context = viewContext(moment.route.trace, moment.page, moment.cursor, now);
  const [first, ...others] = BOXES.map((box) =>
    drawWith(evaluateView(own), now, { ...context, box }, 'en').flatMap(({ name, shapes }) =>
      [name ?? [], namesOfShapes(shapes)].flat(),
    ),
  );
  return first.filter((name) => others.every((names) => names.includes(name)));
}

function drawnIn(loaded: LoadedLesson, panel: Panel, panels: Panel[], moment: Moment): Drawn {
  const state = stateOf(moment, panel);
  const parts = partsOf(loaded, panel, state, moment);
  return {
    names: [...wholeNamesOf(panel), ...parts],
    has(subject) {
      const { whole, names } = subjectsOfPanel(panel, panels, [subject]);
      const isPart = (name: string): boolean =>
        parts.includes(name) || Boolean(viewNow(panel, state).hasPart?.(name, state));
      return whole !== undefined || names.some(isPart);
    },
  };
}

/** A message for each subject that is not drawn. */
export async function subjectFaults(
  loaded: LoadedLesson,
  engine: Engine,
  lines: Lines,
  scenario: Scenario,
  place: LinkedPlace,
): Promise<string[]> {
  const spec = place.plan === undefined ? scenario.spec : { ...scenario.spec, plan: place.plan };
  const watch = watchedIn(scenario);
  const { trace, page: firstPage } = await engine.record(spec, watch);
  const route = routeOf(trace, scenario.focus);
  const cursor = cursorAtText(route, lines, place);
  const page =
    cursor.step <= firstPage.to
      ? firstPage
      : await engine.capture(spec, pageRequest(trace.steps, cursor.step, cursor.step, watch));
  const panels = scenario.inferPanels
    ? inferPanels(route, firstPage, scenario.inferPanels.only)
    : scenario.panels;

  const drawn = [
    just(cursor.step === route.final ? [OUTCOME] : []),
    just(clockAt(trace, cursor) ? [TIME] : []),
  ];
  let whole = panels;
  if (spec.stages.some((stage) => stage.length > 1) || route.calls.length > 0) {
    const files = panels.filter((panel) => 'path' in panel);
    const paths = files.map(({ path }) => path);
    const { lanes, shared } = raceOf({ route, page: firstPage, lines, paths });
    drawn.push(just(lanes.all.map(({ name }) => name)));
    // A race draws the panels of files. Each lane has a line for the others.
    whole = shared[0]?.kind === 'value' ? [] : files;
    if (whole.length === 0) drawn.push(just(shared.map(({ name }) => name)));
    if (!scenario.inferPanels && route.calls.length === 0)
      drawn.push(just(panels.flatMap((panel) => ('variable' in panel ? `${panel.variable}` : []))));
  }
  drawn.push(...whole.map((panel) => drawnIn(loaded, panel, panels, { route, page, cursor })));

  const names = choices(drawn.flatMap((part) => part.names));
  return place
    .show!.filter((subject) => !drawn.some((part) => part.has(subject)))
    .map(
      (subject) => `The figure does not draw ${quote(subject)} at this step. It draws: ${names}.`,
    );
}
