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
  /** Set where the page keeps more functions in view than were asked for: all that it keeps. */
  watch?: string[];
  /** What the rule has against the run's outcome. */
  complaint?: Words;
}

/** `watch` names the functions whose variables stay in view, the focus first. */
export type Asked = [spec: RunSpec, watch: string[], rule: string | undefined];

/** Bound to one program. Every method rejects with an `EngineError`. */
export interface Engine {
  /** Downloads and starts whatever the first job would have to wait for. */
  prepare?(): Promise<void>;
  /** Once `signal` says that the run is no longer wanted, the engine need not begin it. */
  record(spec: RunSpec, watch: string[], rule?: string, signal?: AbortSignal): Promise<Recording>;
  capture(spec: RunSpec, request: PageRequest): Promise<Page>;
  explore(
    spec: RunSpec,
    options: SearchOptions,
    onProgress: (progress: SearchProgress) => void,
    signal: AbortSignal,
  ): Promise<Search>;
}
