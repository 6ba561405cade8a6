// Where the code scrolls to, so that the marked line is in view and moves as little as it can.

export interface Sought {
  line: number;
  /** The first line of its function, which is shown too if both fit. */
  top: number;
}

/** In pixels from the top of the text. */
export interface Extent {
  functionTop: number;
  top: number;
  bottom: number;
  lineHeight: number;
}

export function scrollTopFor(
  { functionTop, top, bottom, lineHeight }: Extent,
  { scrollTop, clientHeight }: Pick<Element, 'scrollTop' | 'clientHeight'>,
): number {
  const spare = clientHeight - (bottom - top);
  if (spare <= 0) return top;
  const margin = Math.min(2, Math.floor(spare / 2 / lineHeight)) * lineHeight;
  const least = bottom + margin - clientHeight;
  const most = top - margin;
  if (functionTop >= least) return functionTop;
  const far = scrollTop < least - clientHeight || scrollTop > most + clientHeight;
  const wanted = far ? top - spare / 2 : Math.max(least, Math.min(most, scrollTop));
  // On a line's edge, so that the first line in view is whole.
  return top - Math.floor((top - wanted) / lineHeight) * lineHeight;
}
