// One figure's state, and all that a reader can do to it. Every component is given this.

import type { Challenge, Lesson, Scenario } from '../../lesson/built.ts';
import { navigate, type Command } from '../../replay/navigate.ts';
import { cursorAt, cursorBeforeMove, type Cursor } from '../../replay/route.ts';
import type { Problem } from '../../trace/problem.ts';
import { say, type Language, type Words } from '../../trace/words.ts';
import type { FigureOptions, OwnRun, Place } from '../api.ts';
import { CodeChoice } from '../edit/code-choice.svelte.ts';
import type { Draft } from '../edit/editor.svelte.ts';
import { WORDS } from '../words/words.ts';
import { Breakpoints } from './breakpoints.svelte.ts';
import { Choice } from './choice.svelte.ts';
import { Display } from './display.svelte.ts';
import type { LatestJob } from './latest-job.svelte.ts';
import { Loading, type RunRequest } from './loading.svelte.ts';
import { placeOf } from './place.ts';
import { atEnd, atStart, sameMove, type Shown } from './run.ts';

export type { Shown };

export class FigureModel {
  readonly lesson: Lesson;
  readonly course: URL;
  readonly origin: FigureOptions['origin'];
  readonly code: CodeChoice;
  readonly breakpoints = new Breakpoints(this);
  readonly jobs: LatestJob;
  language: Language;
  theme: FigureOptions['theme'];
  /** Shows one scenario, the picture, the code and the fewest buttons. */
  compact: boolean;
  /** It fills the screen, in large type. */
  inLecture: boolean = $state(false);
  /** Counts the calls of `show`. Each is made so that the reader sees that place. */
  placesShown: number = $state(0);
  /** The reader has changed the code since the shown run was made. */
  readonly stale = $derived.by(() => this.code.editor?.changedSinceRun ?? false);
  readonly words = $derived.by(() => WORDS[this.language]);
  readonly #choice: Choice;
  readonly #display: Display;
  readonly #loading: Loading;

  constructor(options: FigureOptions) {
    const lesson = (this.lesson = options.lesson);
    const code = (this.code = new CodeChoice(options));
    const choice = (this.#choice = new Choice(lesson));
    const display = (this.#display = new Display(options.onStep));
    this.#loading = new Loading({ lesson, code, choice, display, breakpoints: this.breakpoints });
    this.jobs = this.#loading.jobs;
    this.course = options.course;
    this.origin = options.origin;
    this.language = $state(options.language);
    this.theme = $state(options.theme);
    this.compact = $state(options.compact ?? false);
  }

  get challenge(): Challenge | undefined {
    return this.#choice.challenge;
  }

  get scenarios(): Scenario[] {
    return this.#choice.scenarios;
  }

  /** The chosen one. For a moment, `shown` may still hold the run of the one before. */
  get scenario(): Scenario {
    return this.#choice.scenario;
  }

  get own(): OwnRun | undefined {
    return this.#choice.own;
  }

  get shown(): Shown | undefined {
    return this.#display.shown;
  }

  get problem(): Problem | undefined {
    return this.#display.problem;
  }

  set problem(problem: Problem | undefined) {
    this.#display.problem = problem;
  }

  /** The move whose fault menu is open. A change to the code closes it. */
  get picked(): number | undefined {
    return this.stale ? undefined : this.#display.picked;
  }

  set picked(move: number | undefined) {
    this.#display.picked = move;
    if (move !== undefined) this.prepareEngine();
  }

  /** The program is the reader's to shape: they can add files to it, and take it away as Markdown. */
  get isFreeForm(): boolean {
    return !this.challenge && Boolean(this.lesson.editable || this.origin);
  }

  get canRestore(): boolean {
    return this.shown !== undefined && (this.shown.run.spec.plan ?? '') !== this.#loading.givenPlan;
  }

  say(words: Words): string {
    return say(words, this.language);
  }

  /** For when the reader is about to ask for a new run. If this fails, that run will say so. */
  prepareEngine(): void {
    this.shown?.run.code.engine.prepare?.().catch(() => {});
  }

  show(place: Place): void {
    this.placesShown++;
    this.#choice.turnTo(place);
    this.code.open(this.challenge, place);
    this.load(this.scenario, place);
  }

  load(scenario: Scenario, place: Place = {}, open?: RunRequest['open']): void {
    this.#loading.load({ scenario, place, open });
  }

  replaceEdits(draft: Draft): void {
    this.code.replaceEdits(draft);
    this.rerun(atStart);
  }

  /** Makes the shown scenario's run again under another plan, and by default shows its end. */
  replan(plan: string, open = atEnd): void {
    const { givenPlan } = this.#loading;
    if (this.shown) this.load(this.shown.run.chosen, { plan, givenPlan }, open);
  }

  restore(): void {
    this.#loading.restore();
  }

  /** Runs the code as it is now, under the plan in use. */
  rerun(open = atEnd): void {
    const { plan, givenPlan } = this.#loading.request.place;
    this.load(this.scenario, { plan, givenPlan }, open);
  }

  retry(): void {
    this.#loading.load(this.#loading.request);
  }

  /** Where the reader stands or, while there is no run of the code on screen, has asked to. */
  place(): Place {
    const { shown, scenario } = this;
    const asked = this.#loading.request.place;
    const isCurrent = shown && !this.stale && !this.jobs.busy;
    const { at, step, stop } = isCurrent ? placeOf(shown.run, shown.cursor) : asked;
    return {
      ...this.#choice.place,
      plan: (asked.plan ?? '') === (scenario.spec.plan ?? '') ? undefined : asked.plan,
      ...{ at, step, stop, givenPlan: asked.givenPlan },
      breakpoints: (shown ? undefined : asked.breakpoints) ?? this.breakpoints.lines,
      ...this.code.place,
    };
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
    const from = this.shown?.run;
    this.act(({ run }) => {
      this.code.editor?.followRun();
      this.#display.show(run, run === from ? cursor : cursorAt(run.route, cursor.step));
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
    const from = this.shown?.run;
    this.act(({ run }) => {
      const same = from && run !== from ? sameMove(from, move, run) : move;
      if (same === undefined) return;
      if (!stay) this.goTo(cursorBeforeMove(run.route, same));
      this.picked = same;
    });
  }

  command(command: Command): void {
    this.act(({ run, cursor }) =>
      this.goTo(navigate(run.route, cursor, command, this.breakpoints.sites)),
    );
  }

  close(): void {
    this.jobs.close();
    this.code.close();
    this.#display.clear();
  }
}
