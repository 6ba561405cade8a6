// What the reader has chosen to run: a scenario, a challenge's trial, or an operation on their files.

import { CHALLENGE, type Challenge, type Lesson, type Scenario } from '../../lesson/built.ts';
import type { OwnRun, Place } from '../api.ts';
import { scenarioOfOwn } from '../own/operation.ts';

export class Choice {
  /** Set while the figure poses the lesson's challenge. Its trials are then the scenarios. */
  challenge: Challenge | undefined = $state.raw();
  scenario: Scenario;
  readonly scenarios = $derived.by(() => this.challenge?.trials ?? this.#lesson.scenarios);
  readonly #lesson: Lesson;
  #own: { scenario: Scenario; run: OwnRun } | undefined = $state.raw();

  constructor(lesson: Lesson) {
    this.#lesson = lesson;
    this.scenario = $state.raw(lesson.scenarios[0]);
  }

  /** Set while the scenario is an operation on the reader's own files. */
  get own(): OwnRun | undefined {
    return this.#own?.scenario === this.scenario ? this.#own.run : undefined;
  }

  get place(): Pick<Place, 'scenario' | 'trial' | 'own'> {
    if (this.challenge) return { scenario: CHALLENGE, trial: this.scenario.id };
    return this.own ? { own: this.own } : { scenario: this.scenario.id };
  }

  turnTo(place: Place): void {
    this.challenge = place.scenario === CHALLENGE ? this.#lesson.challenge : undefined;
    const own = place.own && scenarioOfOwn(this.#lesson.ownFiles, place.own);
    this.#own = own && { scenario: own, run: place.own! };
    const wanted = this.challenge ? place.trial : place.scenario;
    this.scenario = own ?? this.scenarios.find(({ id }) => id === wanted) ?? this.scenarios[0];
  }
}
