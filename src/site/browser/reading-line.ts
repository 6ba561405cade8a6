// Which beat the reader has scrolled to. All measures are in pixels from the top of the window.

export interface Span {
  top: number;
  bottom: number;
}

/** How far down the visible text the reader is taken to be looking. */
const READING_HEIGHT = 0.42;

/**
 * `view` is the part of the window in which text shows, and `end` is where the text ends. The
 * last beats cannot be scrolled up to the line, so near the end the line comes down to them.
 */
export function readingLine(view: Span, end: number): number {
  const usual = view.top + (view.bottom - view.top) * READING_HEIGHT;
  const leftToScroll = Math.max(0, end - view.bottom);
  return Math.max(usual, view.bottom - leftToScroll);
}

/** The index of the last beat that has reached the line, or -1. */
export function beatAt(line: number, tops: number[]): number {
  return tops.findLastIndex((top) => top <= line);
}

/** The least scrolling, downwards if positive, that brings the span into view. Its top comes first. */
export function scrollToShow(span: Span, view: Span): number {
  return Math.min(span.top - view.top, Math.max(0, span.bottom - view.bottom));
}
