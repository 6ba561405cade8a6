// The state of one figure: which run it shows, and where in it the reader stands.

import { CHALLENGE, type Challenge, type Lesson, type Scenario } from '../lesson/built.ts';
import { sitesOnLines, withBreakpointToggled, type FileLine } from '../replay/lines.ts';
import { navigate, type Command } from '../replay/navigate.ts';
import { cursorAt, cursorBeforeMove, type Cursor } from '../replay/route.ts';
import { EngineError, toProblem, type Problem } from '../trace/problem.ts';
import type { Page } from '../trace/values.ts';
import { say, type Language, type Words } from '../trace/words.ts';
import type { FigureOptions, Place } from './api.ts';
import { CodeChoice } from './edit/code-choice.svelte.ts';
import { KnownRuns } from './known-runs.ts';
import { LatestJob } from './latest-job.svelte.ts';
import { fetchAll, rowsOf } from './parts.ts';
import { breakpointsFor, cursorFor, placeOf } from './place.ts';
import { atEnd, pageAround, pageHolds, type Run } from './run.ts';
import { WORDS } from './words.ts';

export interface Shown {
  run: Run;
  cursor: Cursor;
  /** Absent while the values of this step are on their way. */
  page?: Page;
}

export class FigureModel {
  readonly lesson: Lesson;
  readonly course: URL;
  readonly code: CodeChoice;
  language: Language;
  theme: FigureOptions['theme'];
  /** Set while the figure poses the lesson's challenge. Its trials are then the scenarios. */
  challenge: Challenge | undefined = $state.raw();
  /** The chosen scenario. Until its run arrives, `shown` still holds the one before. */
  scenario: Scenario;
  shown: Shown | undefined = $state.raw();
  breakpoints: FileLine[] = $state.raw([]);
  problem: Problem | undefined = $state.raw();
  /** The move whose fault menu is open. */
  picked: number | undefined = $state();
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
  #capturing = false;
  #last: Parameters<FigureModel['load']> | undefined;

  constructor(options: FigureOptions) {
    this.lesson = options.lesson;
    this.course = options.course;
    this.code = new CodeChoice(options);
    this.#onStep = options.onStep;
    this.language = $state(options.language);
    this.theme = $state(options.theme);
    this.scenario = $state.raw(options.lesson.scenarios[0]);
  }

  say(words: Words): string {
    return say(words, this.language);
  }

  show(place: Place): void {
    this.challenge = place.scenario === CHALLENGE ? this.lesson.challenge : undefined;
    this.code.open(this.challenge, place.edits);
    const { scenarios } = this;
    this.load(scenarios.find(({ id }) => id === place.scenario) ?? scenarios[0], place);
  }

  /** `open` chooses where to stand, in place of the place's step. */
  load(scenario: Scenario, place: Place = {}, open?: (run: Run) => Cursor): void {
    this.scenario = scenario;
    this.problem = undefined;
    this.#last = [scenario, place, open];
    // Asked for at once, because new code stops a run of the old that may never end.
    const choosing = this.code.toRun(Boolean(place.at || this.challenge));
    choosing.catch(() => {});
    // A row that came after the run would push the page down.
    const rows = fetchAll(rowsOf(this));
    this.jobs.start(async (isLatest) => {
      const code = await choosing;
      const run = code && (await this.#runs.get(code, scenario, place.plan));
      await rows;
      if (!isLatest()) return;
      if (!run) return void (this.shown = undefined);
      if (place.breakpoints) this.breakpoints = breakpointsFor(run, place.breakpoints);
      this.#showRun(run, open?.(run) ?? cursorFor(run, place), run.firstPage);
    });
  }

  /** Records a scenario that the reader is likely to choose next. */
  prepare(scenario: Scenario): void {
    if (this.code.editor || scenario === this.scenario) return;
    void this.#runs.prepare(this.code.original, scenario);
  }

  /** Makes the shown scenario's run again under another plan, and by default shows its end. */
  replan(plan: string, open = atEnd): void {
    if (this.#run) this.load(this.#run.scenario, { plan }, open);
  }

  /** Runs the code as it is now, under the plan in use. */
  rerun(open = atEnd): void {
    this.load(this.scenario, { plan: this.#last?.[1]?.plan }, open);
  }

  retry(): void {
    if (this.#last) this.load(...this.#last);
  }

  /** A link leaves out what its reader cannot have: a trial's run, and someone's own files. */
  place(): Place {
    const { shown, challenge, scenario } = this;
    const edits = this.code.editor?.edits;
    if (challenge) return { scenario: CHALLENGE, edits };
    if (!this.scenarios.includes(scenario)) return { edits };
    const place = shown && placeOf(shown.run, shown.cursor, this.breakpoints);
    return { scenario: scenario.id, ...place, edits };
  }

  goTo(cursor: Cursor): void {
    if (!this.shown) return;
    this.code.editor?.followRun();
    this.#showRun(this.shown.run, cursor, this.shown.page);
  }

  /** Counted from the start of the route. */
  goToStep(step: number): void {
    const route = this.#run?.route;
    if (route) this.goTo(cursorAt(route, route.start + (Math.trunc(step) || 0)));
  }

  /** Goes to just before the move, and offers its faults. */
  pick(move: number): void {
    if (!this.#run) return;
    this.goTo(cursorBeforeMove(this.#run.route, move));
    this.picked = move;
  }

  /** Code that was changed since the run is run first, and the command applies from its start. */
  command(command: Command): void {
    const { shown, code } = this;
    if (code.editor?.changedSinceRun) {
      code.editor.followRun();
      this.rerun(({ route, trace }) =>
        navigate(route, cursorAt(route, 0), command, sitesOnLines(trace, this.breakpoints)),
      );
    } else if (this.jobs.busy) {
      // A press right after a change of scenario is meant for the run that is on its way.
      this.jobs.ready.then(() => this.command(command)).catch(() => {});
    } else if (shown) this.goTo(navigate(shown.run.route, shown.cursor, command, this.breaks));
  }

  toggleBreakpoint(line: FileLine): void {
    const trace = this.code.editor?.changedSinceRun ? undefined : this.#run?.trace;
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
    if (!page) void this.#capture();
    if (run.code.partial) setTimeout(() => this.#fillIn());
    if (before?.run === run && before.cursor.step === cursor.step) return;
    this.#onStep(Math.max(0, cursor.step - run.route.start));
  }

  /** The text of helpers is fetched once the figure can be stepped. */
  async #fillIn(): Promise<void> {
    try {
      await this.code.original.whole();
      if (this.problem?.code === 'download') this.problem = undefined;
    } catch (thrown) {
      if (this.shown) this.problem = toProblem(thrown);
    }
  }

  /** One page is fetched at a time, always for where the reader stands by then. */
  async #capture(): Promise<void> {
    if (this.#capturing) return;
    this.#capturing = true;
    while (this.shown && !this.shown.page) {
      const { run, cursor } = this.shown;
      try {
        const page = await pageAround(run, cursor);
        if (!pageHolds(page, cursor)) throw new EngineError('mismatch', 'It ended too soon.');
        const now: Shown | undefined = this.shown;
        if (now?.run !== run || now.page || !pageHolds(page, now.cursor)) continue;
        this.shown = { ...now, page };
        this.problem = undefined;
      } catch (thrown) {
        if (this.shown?.run !== run) continue;
        if (!this.jobs.busy) this.problem = toProblem(thrown);
        break;
      }
    }
    this.#capturing = false;
  }
}
