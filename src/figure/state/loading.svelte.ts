// Gets the run that the reader has asked for, and puts it on screen once all that draws it has come.

import type { Lesson, Scenario } from '../../lesson/built.ts';
import type { Cursor } from '../../replay/route.ts';
import { toProblem } from '../../trace/problem.ts';
import type { Place } from '../api.ts';
import type { CodeChoice } from '../edit/code-choice.svelte.ts';
import { fetchAll, partsOfRun, rowsOf } from '../parts/parts.ts';
import type { Breakpoints } from './breakpoints.svelte.ts';
import type { Choice } from './choice.svelte.ts';
import type { Code } from './code-to-run.ts';
import type { Display } from './display.svelte.ts';
import { LatestJob } from './latest-job.svelte.ts';
import { breakpointsFor, cursorFor } from './place.ts';
import { recordRun, type Run, type Shown } from './run.ts';

/** Another scenario's picture stays for this many milliseconds, so that a quick switch does not flash. */
const PATIENCE = 600;

export interface RunRequest {
  scenario: Scenario;
  place: Place;
  /** Chooses where to stand, in place of the place's step. */
  open?: (run: Run) => Cursor;
}

interface FigureState {
  lesson: Lesson;
  code: CodeChoice;
  choice: Choice;
  display: Display;
  breakpoints: Breakpoints;
}

export class Loading {
  readonly jobs = new LatestJob((problem) => this.#figure.display.clear(problem));
  /** The latest. */
  request: RunRequest;
  /** The plan that the scenario, the page or a link gave the shown run, before the reader's changes. */
  givenPlan = $state('');
  readonly #figure: FigureState;
  /** What the figure had before it began to wait. */
  #before: { request: RunRequest; shown?: Shown } | undefined;

  constructor(figure: FigureState) {
    this.#figure = figure;
    this.request = { scenario: figure.choice.scenario, place: {} };
  }

  load(request: RunRequest): void {
    const { choice, display } = this.#figure;
    if (!this.jobs.busy) this.#before = { request: this.request, shown: display.shown };
    this.request = request;
    choice.scenario = request.scenario;
    display.problem = undefined;
    this.jobs.start((signal) => {
      const patience = setTimeout(() => {
        if (!signal.aborted && display.shown?.run.chosen !== request.scenario) display.clear();
      }, PATIENCE);
      return this.#load(request, signal).finally(() => clearTimeout(patience));
    });
  }

  /** Takes back the reader's faults and schedule. */
  restore(open?: RunRequest['open']): void {
    const { scenario } = this.request;
    const plan = this.givenPlan === (scenario.spec.plan ?? '') ? undefined : this.givenPlan;
    this.load({ scenario, place: { plan }, open });
  }

  async #load(request: RunRequest, signal: AbortSignal): Promise<void> {
    const { lesson, choice, display } = this.#figure;
    const { scenario, place } = request;
    // A row that came after the run would push the page down.
    const rows = fetchAll(rowsOf({ lesson, challenge: choice.challenge, scenario }));
    const code = await this.#figure.code.toRun();
    try {
      const run = code && (await this.#runOf(code, scenario, place.plan, signal));
      await Promise.all([rows, run && fetchAll(partsOfRun(run))]);
      if (signal.aborted) return;
      if (run) this.#show(run, request);
      else display.clear();
    } catch (thrown) {
      const isCancelled = !signal.aborted && toProblem(thrown).code === 'cancelled';
      if (!isCancelled || !this.#goBack(code)) throw thrown;
    }
  }

  /** Prose moves about in one run, which is then not made again. */
  async #runOf(
    code: Code,
    scenario: Scenario,
    plan: string | undefined,
    signal: AbortSignal,
  ): Promise<Run> {
    const known = this.#before?.shown?.run;
    const isSame = known?.code === code && known.chosen === scenario;
    if (isSame && known.spec.plan === (plan ?? scenario.spec.plan)) return known;
    return recordRun(code, scenario, plan, signal);
  }

  #show(run: Run, { place, open }: RunRequest): void {
    const { breakpoints, display } = this.#figure;
    this.givenPlan = place.givenPlan ?? run.spec.plan ?? '';
    // The reader's faults and schedule go on into changed code only while they all fit it.
    const isOutlived = run.trace.unmet && run.code !== this.#before?.shown?.run.code;
    if (isOutlived && (run.spec.plan ?? '') !== this.givenPlan) return this.restore(open);
    if (place.breakpoints) breakpoints.lines = breakpointsFor(run, place.breakpoints);
    display.problem = undefined;
    display.show(run, open?.(run) ?? cursorFor(run, place), place.show);
  }

  /** False if the run from before the wait is not one of the code and scenarios on screen. */
  #goBack(code: Code | undefined): boolean {
    const { choice, display } = this.#figure;
    const { request, shown } = this.#before!;
    if (!shown || shown.run.code !== code || !choice.scenarios.includes(request.scenario)) {
      return false;
    }
    this.request = request;
    choice.scenario = request.scenario;
    display.show(shown.run, shown.cursor);
    return true;
  }
}
