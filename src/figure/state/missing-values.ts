// Fetches the values of a step that the shown run came without.

import type { Cursor } from '../../replay/route.ts';
import { EngineError, toProblem, type Problem } from '../../trace/problem.ts';
import { cursorFor, placeOf } from './place.ts';
import { pageAround, pageHolds, type Run, type Shown } from './run.ts';

interface FigureState {
  shown?: Shown;
  problem?: Problem;
  jobs: { busy: boolean };
}

/** A run that was sent with gaps is made again, whole. */
interface Renewal {
  renew(sent: Run): Promise<Run>;
  show(run: Run, cursor: Cursor): void;
}

export class MissingValues {
  #isFetching = false;

  constructor(
    private readonly figure: FigureState,
    private readonly renewal: Renewal,
  ) {}

  /** One page is fetched at a time, always for where the reader stands by then. */
  async fetch(): Promise<void> {
    if (this.#isFetching) return;
    this.#isFetching = true;
    const { figure } = this;
    while (figure.shown && !figure.shown.page) {
      const { shown } = figure;
      try {
        await (shown.run.firstPage.gaps ? this.#renew(shown.run) : this.#capture(shown));
      } catch (thrown) {
        if (figure.shown?.run !== shown.run) continue;
        if (!figure.jobs.busy) figure.problem = toProblem(thrown);
        break;
      }
    }
    this.#isFetching = false;
  }

  async #renew(sent: Run): Promise<void> {
    const run = await this.renewal.renew(sent);
    const now = this.figure.shown;
    if (now?.run !== sent) return;
    // This browser may count steps otherwise than the build did, as in a sort.
    this.renewal.show(run, cursorFor(run, placeOf(sent, now.cursor)));
    this.figure.problem = undefined;
  }

  async #capture({ run, cursor }: Shown): Promise<void> {
    const page = await pageAround(run, cursor);
    if (!pageHolds(page, cursor)) throw new EngineError('mismatch', 'It ended too soon.');
    const now = this.figure.shown;
    if (now?.run !== run || now.page || !pageHolds(page, now.cursor)) return;
    this.figure.shown = { ...now, page };
    this.figure.problem = undefined;
  }
}
