// What each `View.svelte` is given and exports. It is downloaded when a panel first needs it.

import type { Component } from 'svelte';
import type { Clock } from '../replay/clock.ts';
import { countUpTo } from '../replay/history.ts';
import { contentOfFiles, contentOnDisk, type Content, type PanelState } from '../replay/panels.ts';
import { cursorAt, type Route } from '../replay/route.ts';
import type { Box } from '../trace/drawing.ts';
import type { Page } from '../trace/values.ts';
import type { Language } from '../trace/words.ts';
import type { Moment } from './moment.ts';
import { stateOf } from './registry.ts';
import type { ViewBinding } from './view.ts';

export interface RecordedRun {
  route: Route;
  firstPage: Page;
}

/** The pixels that a view would like for a whole run. It may get fewer. */
export interface Room extends Box {
  /** It never holds more than a count or a word, which is drawn large. */
  large?: boolean;
}

export interface ViewProps extends PanelState {
  run: RecordedRun;
  moment: Moment;
  panel: ViewBinding;
  room: Room;
  /** The pixels that it has. What it marks with `data-fold` is folded away if they are too few. */
  box: Box;
  subjects: string[];
  /** Given if the program reads the clock or waits. */
  clock?: Clock;
  /** What the panels with the same view hold, this one among them. */
  peers: PanelState[];
  language: Language;
  /** The address of the lesson's own files, with a final slash. */
  lessonUrl: string;
}

export interface Chunk {
  default: Component<ViewProps>;
  css: string;
  roomOf(run: RecordedRun, panel: ViewBinding): Room;
}

/** In pixels. No view shrinks its text below this. */
export const SMALLEST_TEXT = 11;

const MOST_SAMPLES = 32;

function contentAt(run: RecordedRun, panel: ViewBinding, step: number): Content | undefined {
  const { route, firstPage: page } = run;
  return stateOf({ route, page, cursor: cursorAt(route, step) }, panel).now;
}

/** What the panel holds at the end, or else when the run opens. */
export function lastContent(run: RecordedRun, panel: ViewBinding): Content | undefined {
  const files = Object.entries(run.route.trace.files).map(([path, text]) => ({ path, text }));
  return (
    ('path' in panel ? contentOfFiles(panel.path, files) : undefined) ??
    contentAt(run, panel, run.firstPage.to) ??
    contentAt(run, panel, run.route.start)
  );
}

function spread<T>(all: T[]): T[] {
  const stride = Math.ceil(all.length / MOST_SAMPLES);
  return all.filter((_, index) => index % stride === 0);
}

/** Some of what the panel holds on the way. A file can be longer there than at the end. */
export function earlierContents(run: RecordedRun, panel: ViewBinding): (Content | undefined)[] {
  const { route, firstPage } = run;
  if ('path' in panel)
    return spread(firstPage.disk.values).map((disk) => contentOnDisk(panel.path, disk));
  const stops = route.stops.subarray(0, countUpTo(route.stops, firstPage.to));
  return spread([...stops]).map((step) => contentAt(run, panel, step));
}
