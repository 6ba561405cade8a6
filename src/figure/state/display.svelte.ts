// What is on screen: a run and the reader's step in it, with that step's values, or else a problem.

import type { Cursor } from '../../replay/route.ts';
import { EngineError, toProblem, type Problem } from '../../trace/problem.ts';
import { pageAround, pageHolds, stepNumber, type Run, type Shown } from './run.ts';

export class Display {
  shown: Shown | undefined = $state.raw();
  problem: Problem | undefined = $state.raw();
  /** The move whose fault menu is open. */
  picked: number | undefined = $state();
  readonly #onStep: (step: number) => void;
  /** The run whose values are being fetched. */
  #fetching: Run | undefined;

  constructor(onStep: (step: number) => void) {
    this.#onStep = onStep;
  }

  show(run: Run, cursor: Cursor, subjects?: string[]): void {
    const before = this.shown;
    const pages = before?.run === run ? [before.page, run.firstPage] : [run.firstPage];
    const page = pages.find((each) => each && pageHolds(each, cursor));
    this.shown = { run, cursor, page, subjects };
    this.picked = undefined;
    if (!page && this.#fetching !== run) void this.#fetchValues(run);
    if (before?.run === run && before.cursor.step === cursor.step) return;
    this.#onStep(stepNumber(run, cursor));
  }

  clear(problem?: Problem): void {
    this.shown = undefined;
    this.problem = problem;
  }

  /** A long run's values come a page at a time, each for where the reader stands by then. */
  async #fetchValues(run: Run): Promise<void> {
    this.#fetching = run;
    try {
      while (this.shown?.run === run && !this.shown.page) await this.#fetchPage(this.shown);
    } catch (thrown) {
      if (this.shown?.run === run) this.problem = toProblem(thrown);
    }
    if (this.#fetching === run) this.#fetching = undefined;
  }

  async #fetchPage({ run, cursor }: Shown): Promise<void> {
    const page = await pageAround(run, cursor);
    if (!pageHolds(page, cursor)) throw new EngineError('mismatch', 'It ended too soon.');
    const now = this.shown;
    if (now?.run !== run || now.page || !pageHolds(page, now.cursor)) return;
    this.shown = { ...now, page };
    this.problem = undefined;
  }
}
