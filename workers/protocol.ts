// What a page and its worker say to each other over a MessagePort.

import type { Recording } from '../src/trace/engine.ts';
import type { Search, SearchOptions, SearchProgress } from '../src/trace/outcome.ts';
import type { Problem } from '../src/trace/problem.ts';
import type { RunSpec } from '../src/trace/spec.ts';
import type { Page, PageRequest } from '../src/trace/values.ts';

/** The text of each module, by path. */
export type Texts = Record<string, string>;

/** A program for a sandbox. It can fetch nothing, so Python comes with its interpreter's files. */
export interface Sandboxed {
  sources: Texts;
  interpreter?: Record<string, Blob>;
}

/** A job names its program, so a new worker can take it up knowing nothing of the old one. */
export interface Job<Origin> {
  id: number;
  /** Where the program comes from: a URL, or its sources. */
  program: Origin;
}

/** Comlink would drop the fields of a thrown error, so a failure is a value. */
export type Reply<T> = { value: T } | { problem: Problem };

/** Called through Comlink. */
export interface WorkerApi<Origin> {
  /** Only loads the program. */
  prepare(job: Job<Origin>): Promise<Reply<void>>;
  record(
    job: Job<Origin>,
    spec: RunSpec,
    watch: string[],
    rule?: string,
  ): Promise<Reply<Recording>>;
  capture(job: Job<Origin>, spec: RunSpec, request: PageRequest): Promise<Reply<Page>>;
  explore(job: Job<Origin>, spec: RunSpec, options: SearchOptions): Promise<Reply<Search>>;
  cancel(id: number): void;
}

/**
 * Sent on the same port, beside Comlink's messages, because a busy worker can post but cannot
 * answer. Any notice shows that the worker is alive.
 */
export type Notice =
  | { notice: 'alive' }
  /** It starts an interpreter, which keeps it silent for a long time on a slow device. */
  | { notice: 'starting' }
  /** It needs that file of built-in code, and sends a port for the `Reply` with its text. */
  | { notice: 'lacks'; file: number }
  /** This job's code runs now, so it is to blame if the worker falls silent. */
  | { notice: 'running'; job: number }
  | { notice: 'progress'; job: number; progress: SearchProgress };

/** A worker that waits for a download or takes steps sends a notice this often, in milliseconds. */
export const BEAT = 250;

/** Why a worker is gone. Each is also the code of the error that its jobs fail with. */
export type Loss =
  | 'worker_blocked'
  | 'worker_ended'
  | 'download'
  /** Its iframe was moved in the page. No job fails: each goes to the next worker. */
  | 'worker_moved';

/** The page's end of one worker. */
export interface Connection {
  port: MessagePort;
  /** Settles when the worker could not start, or has been closed. */
  lost: Promise<Loss>;
  close(): void;
}
