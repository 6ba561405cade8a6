// One search, from its start to its result.

import type { FoundOutcome, Search, SearchOptions } from '../../trace/outcome.ts';
import { toProblem, type Problem } from '../../trace/problem.ts';
import type { Run } from '../state/run.ts';
import { mergeAlike } from './alike.ts';

export class Searching {
  /** Those that have been found so far, and in the end the result's. */
  found: FoundOutcome[] = $state.raw([]);
  /** One for each card. */
  readonly outcomes = $derived(mergeAlike(this.found));
  runs = $state(0);
  result: Search | undefined = $state.raw();
  problem: Problem | undefined = $state.raw();
  readonly isBusy = $derived(!this.result && !this.problem);
  /** A search ends with the run that meets a limit. */
  readonly limitedPlan = $derived(this.result?.limit && this.found.at(-1)?.plan);
  readonly #run: Run;
  readonly #stop = new AbortController();

  constructor(run: Run, options: SearchOptions) {
    this.#run = run;
    void this.#search(options);
  }

  /** A search speaks of one scenario and one version of the code, under any plan. */
  isAbout({ chosen, code }: Run): boolean {
    return chosen === this.#run.chosen && code === this.#run.code;
  }

  cancel(): void {
    this.#stop.abort();
  }

  async #search(options: SearchOptions): Promise<void> {
    const { code, chosen } = this.#run;
    try {
      const result = await code.engine.explore(
        { ...chosen.spec, plan: undefined },
        options,
        ({ runs, found }) => {
          if (!this.isBusy) return;
          this.runs = runs;
          if (found.length > 0) this.found = [...this.found, ...found];
        },
        this.#stop.signal,
      );
      Object.assign(this, { result, found: result.outcomes });
    } catch (thrown) {
      Object.assign(this, { problem: toProblem(thrown), found: [] });
    }
  }
}
