// The lines at which Run and Play halt.

import { sitesOnLines, withBreakpointToggled, type FileLine } from '../../replay/lines.ts';
import type { Shown } from './run.ts';

interface FigureState {
  shown?: Shown;
  /** The code on screen is no longer that of the shown run. */
  stale: boolean;
}

export class Breakpoints {
  lines: FileLine[] = $state.raw([]);
  readonly #figure: FigureState;
  readonly #trace = $derived.by(() => this.#figure.shown?.run.trace);
  /** Those of the shown run that lie on the lines. */
  readonly sites = $derived(this.#trace && sitesOnLines(this.#trace, this.lines));
  /** The reader stands at one. */
  readonly isHit = $derived.by(() => {
    const cursor = this.#figure.shown?.cursor;
    return cursor?.atMove === false && this.sites!.has(this.#trace!.steps.site[cursor.step]);
  });

  constructor(figure: FigureState) {
    this.#figure = figure;
  }

  toggle(line: FileLine): void {
    const trace = this.#figure.stale ? undefined : this.#trace;
    this.lines = withBreakpointToggled(this.lines, line, trace);
  }
}
