// Runs one job at a time. Of those that wait, only the latest is ever started.

import { EngineError, toProblem, type Problem } from '../../trace/problem.ts';

export class LatestJob {
  busy: boolean = $state(false);
  /** Follows the latest job, also one that was asked for after this promise was taken. */
  ready: Promise<void> = Promise.resolve();
  readonly #onProblem: (problem: Problem) => void;
  readonly #waiting: (() => void)[] = [];
  #latest = 0;
  #running: Promise<void> | undefined;

  constructor(onProblem: (problem: Problem) => void) {
    this.#onProblem = onProblem;
  }

  start(job: (isLatest: () => boolean) => Promise<void>): void {
    const ticket = ++this.#latest;
    const isLatest = (): boolean => ticket === this.#latest;
    const turn = this.busy ? this.#running : undefined;
    this.busy = true;
    const running = (async () => {
      if (turn) await turn;
      if (isLatest()) await job(isLatest);
    })();
    this.#running = running
      .catch((thrown: unknown) => {
        if (isLatest()) this.#onProblem(toProblem(thrown));
      })
      .then(() => {
        if (!isLatest()) return;
        this.busy = false;
        while (!this.busy && this.#waiting.length > 0) this.#waiting.shift()!();
      });
    this.#promise(this.#running.then(() => (isLatest() ? running : this.ready)));
  }

  /** At once if no job is under way. One that starts a job holds up those that wait behind it. */
  whenIdle(action: () => void): void {
    if (this.busy) this.#waiting.push(action);
    else action();
  }

  /** Drops whatever is still on its way. */
  close(): void {
    this.#latest++;
    this.#promise(Promise.reject(new EngineError('closed', 'The figure was removed.')));
  }

  #promise(ready: Promise<void>): void {
    this.ready = ready;
    // The figure shows the problem, so a page that never asks for `ready` hears nothing of it.
    ready.catch(() => {});
  }
}
