// Jobs of which only the latest counts. Starting one tells the one before it to give up.

import { EngineError, toProblem, type Problem } from '../../trace/problem.ts';

export class LatestJob {
  busy: boolean = $state(false);
  /** Follows the latest job, also one that was asked for after this promise was taken. */
  ready: Promise<void> = Promise.resolve();
  readonly #onProblem: (problem: Problem) => void;
  readonly #waiting: (() => void)[] = [];
  #latest: AbortController | undefined;

  constructor(onProblem: (problem: Problem) => void) {
    this.#onProblem = onProblem;
  }

  start(job: (signal: AbortSignal) => Promise<void>): void {
    this.#latest?.abort();
    const { signal } = (this.#latest = new AbortController());
    this.busy = true;
    const running = job(signal);
    const replaced = new Promise((resolve) => signal.addEventListener('abort', resolve));
    const ended = running
      .catch((thrown: unknown) => {
        if (!signal.aborted) this.#onProblem(toProblem(thrown));
      })
      .then(() => {
        if (signal.aborted) return;
        this.busy = false;
        while (!this.busy && this.#waiting.length > 0) this.#waiting.shift()!();
      });
    const outcome = (): Promise<void> => (signal.aborted ? this.ready : running);
    this.#promise(Promise.race([ended, replaced]).then(outcome));
  }

  /** At once if no job is under way. One that starts a job holds up those that wait behind it. */
  whenIdle(action: () => void): void {
    if (this.busy) this.#waiting.push(action);
    else action();
  }

  /** Drops whatever is still on its way. */
  close(): void {
    this.#latest?.abort();
    this.#promise(Promise.reject(new EngineError('closed', 'The figure was removed.')));
  }

  #promise(ready: Promise<void>): void {
    this.ready = ready;
    // The figure shows the problem, so a page that never asks for `ready` hears nothing of it.
    ready.catch(() => {});
  }
}
