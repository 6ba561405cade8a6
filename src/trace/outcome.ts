// How a run came out, and what a search of many runs found.

import type { Problem } from './problem.ts';
import type { Words } from './words.ts';

export type EndKind = 'returned' | 'threw' | 'killed' | 'stuck' | 'limit';

/** Two runs have the same outcome when these three agree. */
export interface Outcome {
  /** What each process wrote to standard output. */
  output: string[];
  ends: EndKind[];
  /** The text of each file once the last stage has ended, by path from the working folder. */
  files: Record<string, string>;
}

/** The default export of a rule file: a complaint, or nothing when the outcome is fine. */
export type Rule = (outcome: Outcome) => Words | undefined;

export type FaultKind = 'kill' | 'power' | 'error';

export interface SearchOptions {
  /** At most one of these falls in each run. */
  faults?: FaultKind[];
  /** Timers that each process may fire while something else could move. Default 2. */
  wakeups?: number;
  /** The path of a module in the program whose default export is a `Rule`. */
  rule?: string;
}

export interface FoundOutcome extends Outcome {
  /** A short plan that replays to this outcome. */
  plan: string;
  complaint?: Words;
}

export interface Search {
  /** False when the search was cut short. Then the absence of an outcome proves nothing. */
  complete: boolean;
  /** Why it was cut short. */
  reason?: 'cancelled' | 'limit' | 'too_large';
  /** With the reason `limit`: which one. */
  limit?: Problem;
  /** How often a process had to be started. */
  runs: number;
  bounds: { faults: FaultKind[]; wakeups: number };
  /** A process found another alive with `kill(pid, 0)`. No move can fall just before that call. */
  askedAlive?: boolean;
  outcomes: FoundOutcome[];
}

export interface SearchProgress {
  runs: number;
  outcomes: number;
}
