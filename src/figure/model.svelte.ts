// The state of one figure: which run it shows, and where in it the reader stands.

import type { Lesson, Scenario } from '../lesson/built.ts';
import { sitesOnLine, sitesOnLines, type FileLine } from '../replay/lines.ts';
import { navigate, type Command } from '../replay/navigate.ts';
import { cursorAt, cursorBeforeMove, type Cursor } from '../replay/route.ts';
import { pageRequest } from '../trace/page-request.ts';
import { EngineError, toProblem, type Problem } from '../trace/problem.ts';
import type { Page } from '../trace/values.ts';
import { say, type Language, type Words } from '../trace/words.ts';
import type { FigureOptions, Place } from './api.ts';
import { breakpointsFor, cursorFor, placeOf } from './place.ts';
import { recordRun, type Code, type Run } from './run.ts';
import { WORDS } from './words.ts';

/** A long run's values are fetched this many steps to either side of the reader. */
const PAGE_REACH = 24;

export interface Shown {
  run: Run;
  cursor: Cursor;
  /** Absent while the values of this step are on their way. */
  page?: Page;
}

export class FigureModel {
  readonly lesson: Lesson;
  readonly course: URL;
  readonly #onStep: FigureOptions['onStep'];
  language: Language;
  theme: FigureOptions['theme'];
  code: Code;
  /** The chosen scenario. Until its run arrives, `shown` still holds the one before. */
  scenario: Scenario;
  shown: Shown | undefined = $state.raw();
  breakpoints: FileLine[] = $state.raw([]);
  problem: Problem | undefined = $state.raw();
  busy: boolean = $state(false);
  /** The move whose fault menu is open. */
  picked: number | undefined = $state();
  ready: Promise<void> = Promise.resolve();
  readonly words = $derived.by(() => WORDS[this.language]);
  readonly #run = $derived(this.shown?.run);
  /** The sites that have a breakpoint. */
  readonly breaks = $derived(this.#run && sitesOnLines(this.#run.trace, this.breakpoints));
  #latest = 0;
  #running: Promise<void> | undefined;
  #capturing = false;
  #last: Parameters<FigureModel['load']> | undefined;

  constructor({ lesson, engine, course, language, theme, onStep }: FigureOptions) {
    this.lesson = lesson;
    this.course = course;
    this.#onStep = onStep;
    this.language = $state(language);
    this.theme = $state(theme);
    this.code = $state.raw({ sources: lesson.sources, engine, original: true });
    this.scenario = $state.raw(lesson.scenarios[0]);
  }

  say(words: Words): string {
    return say(words, this.language);
  }

  show(place: Place): void {
    const { scenarios } = this.lesson;
    const scenario = scenarios.find(({ id }) => id === (place.scenario ?? scenarios[0].id));
    if (scenario) return this.load(scenario, place);
    const message = this.words.unknownScenario(
      `${place.scenario}`,
      scenarios.map(({ id }) => id),
    );
    this.#last = undefined;
    this.#start(() => Promise.reject(new EngineError('unknown_scenario', message)));
  }

  /** Records the scenario afresh. `open` chooses where to stand, in place of the place's step. */
  load(scenario: Scenario, place: Place = {}, open?: (run: Run) => Cursor): void {
    this.scenario = scenario;
    this.#last = [scenario, place, open];
    this.#start(async (isLatest) => {
      const run = await recordRun(this.code, scenario, place.plan);
      if (!isLatest()) return;
      if (place.breakpoints) this.breakpoints = breakpointsFor(run, place.breakpoints);
      this.#showRun(run, open?.(run) ?? cursorFor(run, place), run.firstPage);
    });
  }

  /** Makes the shown scenario's run again under another plan, and by default shows its end. */
  replan(plan: string, open = ({ route }: Run): Cursor => cursorAt(route, route.final)): void {
    if (this.#run) this.load(this.#run.scenario, { plan }, open);
  }

  /** Goes to just before the move, and offers its faults. */
  pick(move: number): void {
    if (!this.#run) return;
    this.goTo(cursorBeforeMove(this.#run.route, move));
    this.picked = move;
  }

  retry(): void {
    if (this.#last) this.load(...this.#last);
    else this.load(this.scenario);
  }

  place(): Place {
    const { shown } = this;
    return shown ? placeOf(shown.run, shown.cursor, this.breakpoints) : {};
  }

  goTo(cursor: Cursor): void {
    if (this.shown) this.#showRun(this.shown.run, cursor, this.shown.page);
  }

  /** Counted from the start of the route. */
  goToStep(step: number): void {
    const route = this.#run?.route;
    if (route) this.goTo(cursorAt(route, route.start + (Math.trunc(step) || 0)));
  }

  command(command: Command): void {
    const { shown } = this;
    if (shown) this.goTo(navigate(shown.run.route, shown.cursor, command, this.breaks));
  }

  /** A line with no statement of its own passes its breakpoint to the one that it belongs to. */
  toggleBreakpoint(wanted: FileLine): void {
    const without = ({ file, line }: FileLine): FileLine[] =>
      this.breakpoints.filter((other) => other.file !== file || other.line !== line);
    const trace = this.#run?.trace;
    const line = trace?.steps.sites[sitesOnLine(trace, wanted)[0]]?.line ?? wanted.line;
    const target = without(wanted).length < this.breakpoints.length ? wanted : { ...wanted, line };
    const rest = without(target);
    this.breakpoints = rest.length < this.breakpoints.length ? rest : [...rest, target];
  }

  /** Drops whatever is still on its way. */
  close(): void {
    this.#latest++;
    this.shown = undefined;
    this.ready = Promise.reject(new EngineError('closed', 'The figure was removed.'));
    this.ready.catch(() => {});
  }

  /** One job runs at a time, and of those that wait only the latest is ever started. */
  #start(job: (isLatest: () => boolean) => Promise<void>): void {
    const ticket = ++this.#latest;
    const isLatest = (): boolean => ticket === this.#latest;
    const turn = this.busy ? this.#running : undefined;
    this.busy = true;
    this.problem = undefined;
    const running = (async () => {
      if (turn) await turn;
      if (isLatest()) await job(isLatest);
    })();
    this.#running = running.then(
      () => {
        if (isLatest()) this.busy = false;
      },
      (thrown: unknown) => {
        if (!isLatest()) return;
        this.busy = false;
        this.shown = undefined;
        this.problem = toProblem(thrown);
      },
    );
    const ready: Promise<void> = this.#running.then(() =>
      this.ready === ready ? running : this.ready,
    );
    this.ready = ready;
    // The figure shows the problem, so a page that never asks for `ready` hears nothing of it.
    ready.catch(() => {});
  }

  #showRun(run: Run, cursor: Cursor, known?: Page): void {
    const before = this.shown;
    const covers = (page?: Page): boolean =>
      !!page && page.from <= cursor.step && cursor.step <= page.to;
    this.shown = { run, cursor, page: [known, run.firstPage].find(covers) };
    this.picked = undefined;
    if (!this.shown.page) void this.#capture();
    if (before?.run === run && before.cursor.step === cursor.step) return;
    this.#onStep(Math.max(0, cursor.step - run.route.start));
  }

  async #capture(): Promise<void> {
    if (this.#capturing) return;
    this.#capturing = true;
    while (this.shown && !this.shown.page) {
      const { run, cursor } = this.shown;
      const from = Math.max(0, cursor.step - PAGE_REACH);
      const to = Math.min(run.route.final, cursor.step + PAGE_REACH);
      try {
        const request = pageRequest(run.trace.steps, from, to, run.watch);
        const page = await run.code.engine.capture(run.spec, request);
        const now: Shown | undefined = this.shown;
        if (now?.run !== run || now.page || now.cursor.step < from || now.cursor.step > to)
          continue;
        this.shown = { ...now, page };
        this.problem = undefined;
      } catch (thrown) {
        if (this.shown?.run !== run) continue;
        this.problem = toProblem(thrown);
        break;
      }
    }
    this.#capturing = false;
  }
}
