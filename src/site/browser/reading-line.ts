// Which beat the reader has scrolled to. All measures are in pixels from the top of the window.

export interface Span {
  top: number;
  bottom: number;
}

/** How far down the visible text the reader is taken to be looking. */
const READING_HEIGHT = 0.42;

/** The last beat is reached this long before the figure starts to leave the window. */
const LEAD = 40;

/**
 * The index of the last beat that has reached the reading line, or -1. `view` is the part of the
 * window in which text shows, and `end` is where the text ends. If too little text follows the last
 * beat for it to be scrolled up to the line, the line comes down to meet it.
 */
export function beatReached(tops: number[], view: Span, end: number): number {
  const usual = view.top + (view.bottom - view.top) * READING_HEIGHT;
  const leftToScroll = Math.max(0, end - view.bottom - LEAD);
  const lastComesTo = (tops.at(-1) ?? 0) - leftToScroll;
  const line = Math.max(usual, lastComesTo - leftToScroll);
  return tops.findLastIndex((top) => top <= line);
}

/** The least scrolling, downwards if positive, that brings the span into view. Its top comes first. */
export function scrollToShow(span: Span, view: Span): number {
  return Math.min(span.top - view.top, Math.max(0, span.bottom - view.bottom));
}
