// Checks that what a figure is to show is there: its focus, its panels and its captions.

import { covers } from '../../replay/covers.ts';
import { sitesWithText, type Lines } from '../../replay/lines.ts';
import { moveNamed } from '../../replay/named-calls.ts';
import { scopeName } from '../../replay/panels.ts';
import { functionOf, routeOf, siteOf } from '../../replay/route.ts';
import type { FunctionInfo, Trace } from '../../trace/trace.ts';
import { VIEW_NAMES, viewOf } from '../../views/registry.ts';
import type { Caption, Scenario } from '../built.ts';
import type { LoadedLesson } from '../load/lesson.ts';
import type { WrittenCaption } from '../load/captions.ts';
import { fieldOf, type Runnable } from '../load/runnables.ts';
import { choices, quote, type Field, type Mistake } from '../mistakes.ts';
import { pathsOf, patternOf } from '../panels/paths.ts';
import { calledFunctions, watchComplaint } from '../panels/review.ts';
import type { Panel } from '../schema.ts';
import { namesOfEnd } from './expect.ts';
import { namesIn } from './names.ts';

const SOURCES = { path: 'a path', variable: 'a variable', variables: 'several variables' };

export interface Ran {
  runnable: Runnable;
  scenario: Scenario;
  trace: Trace;
}

export function checkShowing(loaded: LoadedLesson, ran: Ran[], lines: Lines): Mistake[] {
  const { written, blame } = loaded;

  /** What a lesson sets for all its scenarios must fit one of them at least. */
  function checkList<T>(
    items: T[] | 'auto' | undefined,
    field: Field,
    users: Ran[],
    faultOf: (item: T, ran: Ran) => string | undefined,
  ): Mistake[] {
    return (Array.isArray(items) ? items : []).flatMap((item, index) => {
      const faults = users.map((user) => faultOf(item, user));
      return faults[0] && faults.every(Boolean) ? [blame([...field, index], faults[0])] : [];
    });
  }
  const panel = (item: Panel, user: Ran): string | undefined => panelFault(item, user, lines);
  const watched = (item: string, { trace }: Ran): string | undefined =>
    watchComplaint(item, trace)?.en;
  const caption = (item: WrittenCaption, user: Ran): string | undefined =>
    captionFault(item, user, lines);

  const scenarios = ran.filter(({ runnable }) => runnable.kind === 'scenario');
  const sharingPanels = ran.filter(({ runnable }) => !runnable.panels && !runnable.watch);
  return [
    ...checkList(written.panels, ['panels'], sharingPanels, panel),
    ...checkList(written.watch, ['watch'], sharingPanels, watched),
    ...checkList(written.captions, ['captions'], scenarios, caption),
    ...ran.flatMap((one) => {
      const { panels, watch, captions, field } = one.runnable;
      const focus = focusFault(one);
      return [
        ...(focus ? [blame(fieldOf(one.runnable, 'focus'), focus)] : []),
        ...checkList(panels, [...field, 'panels'], [one], panel),
        ...checkList(watch, [...field, 'watch'], [one], watched),
        ...checkList(captions, [...field, 'captions'], [one], caption),
      ];
    }),
  ];
}

/** The function that the figure opens in. */
function openingOf({ trace, scenario }: Ran): FunctionInfo | undefined {
  const { start, final } = routeOf(trace, scenario.focus);
  return start < final ? functionOf(trace, siteOf(trace, start)) : undefined;
}

function focusFault(ran: Ran): string | undefined {
  const { trace, scenario, runnable } = ran;
  // An operation is run here without the reader's files, so it may stop before its focus.
  const candidates = runnable.kind === 'operation' ? trace.steps.functions : [openingOf(ran)];
  if (!scenario.focus || candidates.some((fn) => fn?.name === scenario.focus)) return undefined;
  return `${quote(scenario.id)} never calls ${quote(scenario.focus)}. Give it a focus from: ${choices(calledFunctions(trace))}.`;
}

function panelFault(panel: Panel, ran: Ran, lines: Lines): string | undefined {
  const { trace, scenario, runnable } = ran;
  const view = viewOf(panel);
  const source =
    'path' in panel ? 'path' : Array.isArray(panel.variable) ? 'variables' : 'variable';
  if (!view.shows.includes(source)) {
    const others = VIEW_NAMES.filter((name) => viewOf({ view: name }).shows.includes(source));
    return `This view cannot show ${SOURCES[source]}. Choose from: ${choices(others)}.`;
  }
  if ('path' in panel) {
    const paths = pathsOf(trace);
    if (runnable.kind === 'operation' || paths.some((path) => covers(patternOf(panel.path), path)))
      return;
    return `The run never has ${quote(panel.path)}. Choose from: ${choices(paths)}.`;
  }

  const name = panel.in ?? scenario.focus;
  const owners = name
    ? trace.steps.functions.filter((fn) => scopeName(fn) === name)
    : [openingOf(ran)];
  if (panel.in && owners.length === 0) return `There is no function ${quote(name)}. Correct "in".`;
  const anywhere = view.seek !== undefined;
  const names = anywhere
    ? Object.entries(lines).flatMap(([file, all]) => namesIn(file, all, 1, all.length))
    : owners.flatMap((fn) => (fn ? namesIn(fn.file, lines[fn.file], fn.line, fn.endLine) : []));
  const missing = [panel.variable].flat().find((one) => !names.includes(one.split('.')[0]));
  if (owners.length === 0 || missing === undefined) return undefined;
  return `${anywhere ? 'The program' : (name ?? 'The entry file')} has no variable ${quote(missing)}. Choose from: ${choices(names)}.`;
}

export function missingCall({ id }: Scenario, call: string): string {
  return `${quote(id)} never makes the call ${quote(call)}. Name it as a plan does, such as "0.fsync2".`;
}

function captionFault(caption: WrittenCaption, ran: Ran, lines: Lines): string | undefined {
  const { trace, scenario } = ran;
  if ('call' in caption) {
    return moveNamed(trace, caption.call) < 0 ? missingCall(scenario, caption.call) : undefined;
  }
  if ('at' in caption) {
    const isOnStatement = (tied: Caption): boolean =>
      'at' in tied &&
      tied.at === caption.at &&
      sitesWithText(trace, lines, tied.at, tied.file).length > 0;
    if (scenario.captions.some(isOnStatement)) return undefined;
    return `No step can fall on ${quote(caption.at)}. Tie the caption to a piece of a statement.`;
  }

  // A reader's own fault can bring about an end that no scenario has.
  const { outcome } = caption;
  const ends = trace.processes.flatMap(({ end }) => namesOfEnd(end));
  const isGeneral = /^(returned|threw|killed|stuck|limit|E[A-Z]+)$/.test(outcome);
  const isNamed = (line: string): boolean => line.split(/['"`]/).includes(outcome);
  if (isGeneral || ends.includes(outcome) || Object.values(lines).flat().some(isNamed)) return;
  return `Nothing ends as ${quote(outcome)}. Use an error's code, or returned, threw or killed.`;
}
