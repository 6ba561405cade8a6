// The state of one figure: which run it shows, and where in it the reader stands.

import { CHALLENGE, type Challenge, type Lesson, type Scenario } from '../../lesson/built.ts';
import { sitesOnLines, withBreakpointToggled, type FileLine } from '../../replay/lines.ts';
import { navigate, type Command } from '../../replay/navigate.ts';
import { cursorAt, cursorBeforeMove, type Cursor } from '../../replay/route.ts';
import type { Problem } from '../../trace/problem.ts';
import type { Page } from '../../trace/values.ts';
import { say, type Language, type Words } from '../../trace/words.ts';
import type { FigureOptions, OwnRun, Place } from '../api.ts';
import { currentPlace } from './current-place.ts';
import { CodeChoice } from '../edit/code-choice.svelte.ts';
import type { Draft } from '../edit/editor.svelte.ts';
import { KnownRuns } from './known-runs.ts';
import { LatestJob } from './latest-job.svelte.ts';
import { MissingValues } from './missing-values.ts';
import { scenarioOfOwn } from '../own/operation.ts';
import { fetchAll, partsOfRun, rowsOf } from '../parts/parts.ts';
import { breakpointsFor, cursorFor } from './place.ts';
import { atEnd, atStart, pageHolds, sameMove, stepNumber, type Run, type Shown } from './run.ts';
import { WORDS } from '../words/words.ts';

export type { Shown };

export class FigureModel {
  readonly lesson: Lesson;
  readonly course: URL;
  readonly origin: FigureOptions['origin'];
  readonly code: CodeChoice;
  language: Language;
  theme: FigureOptions['theme'];
  /** Shows one scenario, the picture, the code and the fewest buttons. */
  compact: boolean;
  /** Set while the figure poses the lesson's challenge. Its trials are then the scenarios. */
  challenge: Challenge | undefined = $state.raw();
  /** The chosen scenario. Until its run arrives, `shown` still holds the one before. */
  scenario: Scenario;
  shown: Shown | undefined = $state.raw();
  breakpoints: FileLine[] = $state.raw([]);
  problem: Problem | undefined = $state.raw();
  /** The reader has changed the code since the shown run was made. */
  readonly stale = $derived.by(() => this.code.editor?.changedSinceRun ?? false);
  readonly jobs = new LatestJob((problem) => {
    this.shown = undefined;
    this.problem = problem;
  });
  readonly words = $derived.by(() => WORDS[this.language]);
  readonly scenarios = $derived.by(() => this.challenge?.trials ?? this.lesson.scenarios);
  readonly #run = $derived(this.shown?.run);
  /** The sites that have a breakpoint. */
  readonly breaks = $derived(this.#run && sitesOnLines(this.#run.trace, this.breakpoints));
  readonly atBreakpoint = $derived.by(() => {
    const { shown } = this;
    return (
      shown?.cursor.atMove === false &&
      this.breaks!.has(shown.run.trace.steps.site[shown.cursor.step])
    );
  });
  readonly #onStep: FigureOptions['onStep'];
  readonly #runs = new KnownRuns();
  readonly #missing = new MissingValues(this, {
    renew: (sent) => this.#runs.renew(sent),
    show: (run, cursor) => {
      // To the reader it is the same run, so an open menu stays.
      const picked = this.#picked;
      this.#showRun(run, cursor);
      this.#picked = picked;
    },
  });
  #picked: number | undefined = $state();
  #own: { scenario: Scenario; run: OwnRun } | undefined = $state.raw();
  /** The plan that the scenario, the page or a link gave the shown run, before the reader's changes. */
  #givenPlan = $state('');
  #last: Parameters<FigureModel['load']> | undefined;

  constructor(options: FigureOptions) {
    this.lesson = options.lesson;
    this.course = options.course;
    this.origin = options.origin;
    this.code = new CodeChoice(options);
    this.#onStep = options.onStep;
    this.language = $state(options.language);
    this.theme = $state(options.theme);
    this.compact = $state(options.compact ?? false);
    this.scenario = $state.raw(options.lesson.scenarios[0]);
  }

  /** The move whose fault menu is open. A change to the code closes it. */
  get picked(): number | undefined {
    return this.stale ? undefined : this.#picked;
  }

  set picked(move: number | undefined) {
    this.#picked = move;
  }

  /** Set while the scenario is an operation on the reader's own files. */
  get own(): OwnRun | undefined {
    return this.#own?.scenario === this.scenario ? this.#own.run : undefined;
  }

  /** The program is the reader's to shape: they can add files to it, and take it away as Markdown. */
  get isFreeForm(): boolean {
    return !this.challenge && Boolean(this.lesson.editable || this.origin);
  }

  get canRestore(): boolean {
    return this.#run !== undefined && (this.#run.spec.plan ?? '') !== this.#givenPlan;
  }

  say(words: Words): string {
    return say(words, this.language);
  }

  show(place: Place): void {
    this.challenge = place.scenario === CHALLENGE ? this.lesson.challenge : undefined;
    this.code.open(this.challenge, place);
    const own = place.own && scenarioOfOwn(this.lesson.ownFiles, place.own);
    this.#own = own && { scenario: own, run: place.own! };
    const wanted = this.challenge ? place.trial : place.scenario;
    this.load(own ?? this.scenarios.find(({ id }) => id === wanted) ?? this.scenarios[0], place);
  }

  /** `open` chooses where to stand, in place of the place's step. */
  load(scenario: Scenario, place: Place = {}, open?: (run: Run) => Cursor): void {
    this.scenario = scenario;
    this.problem = undefined;
    this.#last = [scenario, place, open];
    // Asked for at once, because new code stops a run of the old that may never end.
    const choosing = this.code.toRun();
    choosing.catch(() => {});
    // A row that came after the run would push the page down.
    const rows = fetchAll(rowsOf(this));
    this.jobs.start(async (isLatest) => {
      const code = await choosing;
      const run = code && (await this.#runs.get(code, scenario, place.plan));
      await Promise.all([rows, run && fetchAll(partsOfRun(run))]);
      if (!isLatest()) return;
      if (!run) return void (this.shown = undefined);
      this.#givenPlan = place.givenPlan ?? run.spec.plan ?? '';
      // The reader's faults and schedule go on into changed code only while they all fit it.
      const isOutlived = run.trace.unmet && run.code !== this.#run?.code;
      if (isOutlived && (run.spec.plan ?? '') !== this.#givenPlan) return this.restore(open);
      if (place.breakpoints) this.breakpoints = breakpointsFor(run, place.breakpoints);
      this.#showRun(run, open?.(run) ?? cursorFor(run, place), run.firstPage);
    });
  }

  /** Runs the lesson's own code ahead of the reader's choice, and changes nothing on screen. */
  async prepare(id: string): Promise<void> {
    const scenario = this.scenarios.find((one) => one.id === id);
    if (this.challenge || !scenario) return;
    await fetchAll(partsOfRun(await this.#runs.prepare(this.code.original, scenario)));
  }

  replaceEdits(draft: Draft): void {
    this.code.replaceEdits(draft);
    this.rerun(atStart);
  }

  /** Makes the shown scenario's run again under another plan, and by default shows its end. */
  replan(plan: string, open = atEnd): void {
    if (this.#run) this.load(this.#run.chosen, { plan, givenPlan: this.#givenPlan }, open);
  }

  /** Takes back the reader's faults and schedule. */
  restore(open?: (run: Run) => Cursor): void {
    const isScenarios = this.#givenPlan === (this.scenario.spec.plan ?? '');
    this.load(this.scenario, { plan: isScenarios ? undefined : this.#givenPlan }, open);
  }

  /** Runs the code as it is now, under the plan in use. */
  rerun(open = atEnd): void {
    const { plan, givenPlan } = this.#last?.[1] ?? {};
    this.load(this.scenario, { plan, givenPlan }, open);
  }

  retry(): void {
    if (this.#last) this.load(...this.#last);
  }

  /** Where the reader stands or, while there is no run of the code on screen, has asked to. */
  place(): Place {
    return currentPlace(this, this.#last?.[1] ?? {});
  }

  /**
   * The one way in for whatever the reader does with a run. The action gets the run of the code on
   * screen: at once if that is shown, and otherwise, in its turn, when that run has come. It is
   * dropped if the run fails, or if the reader chooses another scenario first.
   */
  act(action: (shown: Shown) => void): void {
    if (this.stale) this.rerun(atStart);
    const { scenario } = this;
    this.jobs.whenIdle(() => {
      if (this.shown && this.scenario === scenario) action(this.shown);
    });
  }

  /** A cursor of a run that has been replaced since keeps only its step. */
  goTo(cursor: Cursor): void {
    const from = this.#run;
    this.act(({ run, page }) => {
      this.code.editor?.followRun();
      this.#showRun(run, run === from ? cursor : cursorAt(run.route, cursor.step), page);
    });
  }

  /** Counted from the start of the route. */
  goToStep(step: number): void {
    this.act(({ run: { route } }) =>
      this.goTo(cursorAt(route, route.start + (Math.trunc(step) || 0))),
    );
  }

  /** Offers the faults of a move of the shown run, and unless told to stay goes to just before it. */
  pick(move: number, { stay = false } = {}): void {
    const from = this.#run;
    this.act(({ run }) => {
      const same = from && run !== from ? sameMove(from, move, run) : move;
      if (same === undefined) return;
      if (!stay) this.goTo(cursorBeforeMove(run.route, same));
      this.picked = same;
    });
  }

  command(command: Command): void {
    this.act(({ run, cursor }) => this.goTo(navigate(run.route, cursor, command, this.breaks)));
  }

  toggleBreakpoint(line: FileLine): void {
    const trace = this.stale ? undefined : this.#run?.trace;
    this.breakpoints = withBreakpointToggled(this.breakpoints, line, trace);
  }

  close(): void {
    this.jobs.close();
    this.code.close();
    this.shown = undefined;
  }

  #showRun(run: Run, cursor: Cursor, known?: Page): void {
    const before = this.shown;
    const page = [known, run.firstPage].find((each) => each && pageHolds(each, cursor));
    this.shown = { run, cursor, page };
    this.picked = undefined;
    if (!page) void this.#missing.fetch();
    if (before?.run === run && before.cursor.step === cursor.step) return;
    this.#onStep(stepNumber(run, cursor));
  }
}
