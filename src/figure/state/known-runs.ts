// A run is a pure function, so a figure keeps the short runs of its lesson's own scenarios.

import type { Scenario } from '../../lesson/built.ts';
import type { Code } from './code-to-run.ts';
import { atEnd, pageHolds, recordRun, type Run } from './run.ts';

export class KnownRuns {
  readonly #runs = new WeakMap<Scenario, Promise<Run>>();
  #latest: Run | undefined;

  /** The latest run is kept too, whatever its code and plan, since prose moves about in one run. */
  async get(code: Code, scenario: Scenario, plan?: string): Promise<Run> {
    const latest = this.#latest;
    const isLatest = latest?.code === code && latest.chosen === scenario;
    if (isLatest && latest.spec.plan === (plan ?? scenario.spec.plan)) return latest;
    const isAuthors = code.original && plan === undefined;
    const recording = isAuthors
      ? (this.#runs.get(scenario) ?? this.#record(code, scenario))
      : recordRun(code, scenario, plan);
    return (this.#latest = await recording);
  }

  /** Keeps the whole of a scenario's run for later, and leaves the latest as it is. */
  async prepare(code: Code, scenario: Scenario): Promise<Run> {
    const known = await this.#runs.get(scenario);
    return known && !known.firstPage.gaps ? known : this.#record(code, scenario);
  }

  /** The whole of a run that came with gaps in its values. */
  async renew({ code, chosen, spec }: Run): Promise<Run> {
    const isAuthors = spec.plan === chosen.spec.plan;
    const recording = isAuthors ? this.prepare(code, chosen) : recordRun(code, chosen, spec.plan);
    return (this.#latest = await recording);
  }

  #record(code: Code, scenario: Scenario): Promise<Run> {
    const recording = recordRun(code, scenario);
    const forget = (): boolean => this.#runs.delete(scenario);
    this.#runs.set(scenario, recording);
    recording.then((run) => pageHolds(run.firstPage, atEnd(run)) || forget(), forget);
    return recording;
  }
}
