// The room that each panel keeps for a whole run, so that no step changes the figure's height.

import type { Panel } from '../../lesson/schema.ts';
import { panelState, type Content } from '../../replay/panels.ts';
import { cursorAt, type Route } from '../../replay/route.ts';
import type { Trace } from '../../trace/trace.ts';
import type { Page } from '../../trace/values.ts';
import { finalContent, textOf } from './describe.ts';
import { DOWNLOADS, lazyViewOf, VIEW_PARTS, type LazyView } from './lazy-views.ts';
import { boardOf } from './tasks.ts';

export interface RecordedRun {
  route: Route;
  trace: Trace;
  firstPage: Page;
}

export interface Room {
  height: number;
  /** It can use more of the figure's width than its neighbours. */
  wide: boolean;
  /** Its picture grows where the figure has room to spare. */
  grows?: boolean;
  view?: LazyView;
}

const HEIGHT = { least: 76, most: 260 };
const TASK_ROW = 37;
const TEXT_LINE = 17;
/** More lines than this scroll. */
const MOST_LINES = 8;
const MOST_TASK_ROWS = 6;

/** What the panel holds at the end, or else when the run opens. */
export function lastContent(
  { route, trace, firstPage }: RecordedRun,
  panel: Panel,
): Content | undefined {
  const at = (step: number): Content | undefined =>
    panelState(route, firstPage, cursorAt(route, step), panel).now;
  return finalContent(panel, trace.files) ?? at(firstPage.to) ?? at(route.start);
}

async function roomOf(run: RecordedRun, panel: Panel): Promise<Room> {
  const last = lastContent(run, panel);
  const view = lazyViewOf(panel, last);
  const tasks = boardOf(panel.view, last?.data)?.tasks.length;
  const isLarge = tasks !== undefined && tasks > MOST_TASK_ROWS;
  if (!view) {
    const lines = textOf(last).trimEnd().split('\n', MOST_LINES).length + 1;
    const height = tasks === undefined ? lines * TEXT_LINE + 8 : Math.max(3, tasks) * TASK_ROW + 3;
    return { height, wide: isLarge, grows: tasks !== undefined };
  }
  // A view that does not come says so in its panel.
  const module = await VIEW_PARTS[view].load().then(DOWNLOADS[view], () => undefined);
  const wide =
    isLarge || view === 'objects' || view === 'messages' || (view === 'bytes' && 'path' in panel);
  return {
    height: module?.heightOf(run, panel) ?? HEIGHT.most,
    wide,
    grows: view === 'objects',
    view,
  };
}

/** It settles once the panels' views have come, so that a run is shown whole. */
export async function roomsOf(run: RecordedRun, panels: Panel[]): Promise<Map<Panel, Room>> {
  const rooms = await Promise.all(panels.map((panel) => roomOf(run, panel)));
  return new Map(
    rooms.map(({ height, ...rest }, at) => [
      panels[at],
      { height: Math.max(HEIGHT.least, Math.min(HEIGHT.most, height)), ...rest },
    ]),
  );
}

/** Starts the downloads that are known before the run. */
export function fetchViews(panels: Panel[]): void {
  const views = panels.flatMap((panel) => lazyViewOf(panel) ?? []);
  void Promise.allSettled(views.map((view) => VIEW_PARTS[view].load()));
}
