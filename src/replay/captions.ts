// Which of a lesson's captions belongs to a cursor.

import type { End, Site, Trace } from '../trace/trace.ts';
import type { Changes } from '../trace/values.ts';
import type { Words } from '../trace/words.ts';
import { countUpTo } from './history.ts';
import { sitesWithText, type Lines } from './lines.ts';
import type { CallCaption } from './named-calls.ts';
import { functionOf, markedStep, movesBy, type Cursor, type Route } from './route.ts';

/** A caption keeps the piece of text that ties it to a line, so the tie survives an edit. */
export type Caption =
  { file: string; at: string; text: Words } | { outcome: string; text: Words } | CallCaption;

export interface CaptionTrack {
  /** The captions that this run shows, in the order in which they first appear. */
  texts: Words[];
  /** By frame: its steps that have a caption, and for each the index in `texts`. */
  byFrame: Map<number, Changes<number>>;
  ending?: number;
}

/** The word that lessons use for an end: its error code if it has one. */
export function endName(end: End): string {
  return (end.kind === 'threw' && end.error.code) || end.kind;
}

const CAPTION_LINE = /^\s*(?:\/\/|#):\s+(.*\S)/;

/** The comments right above a statement that start with `//:` or `#:`. */
function commentOn(trace: Trace, lines: Lines, site: Site): string | undefined {
  const { file, package: owner } = functionOf(trace, site);
  const parts: string[] = [];
  for (let index = site.line - 2; !owner && index >= 0; index--) {
    const part = CAPTION_LINE.exec(lines[file]?.[index] ?? '')?.[1];
    if (!part) break;
    parts.unshift(part);
  }
  // Chinese has no space where a line was broken.
  return (
    parts
      .join('\n')
      .replace(/(?<=[\u3000-\uffef])\n/g, '')
      .replaceAll('\n', ' ') || undefined
  );
}

export function captionTrack(route: Route, lines: Lines, captions: Caption[]): CaptionTrack {
  const { trace } = route;
  const bySite: (Words | undefined)[] = Array.from(trace.steps.sites, () => undefined);
  for (const caption of captions) {
    if (!('at' in caption)) continue;
    for (const site of sitesWithText(trace, lines, caption.at, caption.file)) {
      bySite[site] ??= caption.text;
    }
  }
  trace.steps.sites.forEach((site, id) => (bySite[id] ??= commentOn(trace, lines, site)));
  const hasAny = bySite.some(Boolean);
  const track: CaptionTrack = { texts: [], byFrame: new Map() };
  const number = (text: Words): number =>
    track.texts.includes(text) ? track.texts.indexOf(text) : track.texts.push(text) - 1;
  for (let step = 0; hasAny && step < route.final; step++) {
    const text = bySite[trace.steps.site[step]];
    if (text === undefined) continue;
    const frame = trace.steps.frame[step];
    const history = track.byFrame.get(frame) ?? { at: [], values: [] };
    track.byFrame.set(frame, history);
    history.at.push(step);
    history.values.push(number(text));
  }
  for (const { text } of route.named ?? []) number(text);
  const ends = trace.processes
    .filter(({ role }) => role === 'stage')
    .flatMap(({ end }) => [endName(end), end.kind]);
  const ending = captions.find((caption) => 'outcome' in caption && ends.includes(caption.outcome));
  return ending ? { ...track, ending: number(ending.text) } : track;
}

/**
 * An index into the track's `texts`. A caption is about its own call and the disk as it then was,
 * so it lasts over the next lines of that call, until one has a caption, the disk changes or
 * a call is made to fail.
 */
export function captionAt(route: Route, track: CaptionTrack, cursor: Cursor): number | undefined {
  if (cursor.step === route.final) return track.ending;
  const call = cursor.atMove && route.named?.find(({ move }) => move === cursor.moves);
  if (call) return track.texts.indexOf(call.text);
  const step = markedStep(route, cursor);
  if (step === undefined) return undefined;
  const { at = [], values = [] } = track.byFrame.get(route.trace.steps.frame[step]) ?? {};
  const latest = countUpTo(at, step) - 1;
  if (latest < 0) return undefined;
  const since = route.trace.moves.slice(movesBy(route.trace, at[latest]), cursor.moves);
  const isOver = since.some(({ changed, error, fault }) => changed.length > 0 || (fault && error));
  return isOver ? undefined : values[latest];
}
