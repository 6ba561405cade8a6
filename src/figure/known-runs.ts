// A run is a pure function, so a figure keeps the short runs of its lesson's own scenarios.

import type { Scenario } from '../lesson/built.ts';
import type { Code } from './code-to-run.svelte.ts';
import { atEnd, pageHolds, recordRun, type Run } from './run.ts';

export class KnownRuns {
  readonly #runs = new WeakMap<Scenario, Promise<Run>>();
  #preparing = false;

  get(code: Code, scenario: Scenario, plan?: string): Promise<Run> {
    if (!code.original || plan !== undefined) return recordRun(code, scenario, plan);
    return this.#runs.get(scenario) ?? this.#record(code, scenario);
  }

  /** One at a time, so that a pointer which crosses every scenario builds no queue. */
  async prepare(code: Code, scenario: Scenario): Promise<void> {
    if (this.#preparing) return;
    this.#preparing = true;
    await Promise.allSettled([this.get(code, scenario)]);
    this.#preparing = false;
  }

  #record(code: Code, scenario: Scenario): Promise<Run> {
    const recording = recordRun(code, scenario);
    const forget = (): boolean => this.#runs.delete(scenario);
    this.#runs.set(scenario, recording);
    recording.then((run) => pageHolds(run.firstPage, atEnd(run)) || forget(), forget);
    return recording;
  }
}
