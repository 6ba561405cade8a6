// What the figure asks of whatever runs its program: a worker, a sandbox or a test.

import type { Search, SearchOptions, SearchProgress } from './outcome.ts';
import type { RunSpec } from './spec.ts';
import type { Trace } from './trace.ts';
import type { Page, PageRequest } from './values.ts';
import type { Words } from './words.ts';

export interface Recording {
  trace: Trace;
  /** The values of the whole run, or of a long run's opening steps. */
  page: Page;
  /** What the rule has against the run's outcome. */
  complaint?: Words;
}

/** Bound to one program. Every method rejects with an `EngineError`. */
export interface Engine {
  /** `watch` names the functions whose variables stay in view, the focus first. */
  record(spec: RunSpec, watch: string[], rule?: string): Promise<Recording>;
  capture(spec: RunSpec, request: PageRequest): Promise<Page>;
  explore(
    spec: RunSpec,
    options: SearchOptions,
    onProgress: (progress: SearchProgress) => void,
    signal: AbortSignal,
  ): Promise<Search>;
}
