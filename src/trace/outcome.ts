// How a run came out, and what a search of many runs found.

import type { Problem } from './problem.ts';
import type { Words } from './words.ts';

export type EndKind = 'returned' | 'threw' | 'killed' | 'stuck' | 'limit';

/** All paths are from the working folder. */
export interface DiskContents {
  /** The text of each file. */
  files: Record<string, string>;
  /** The bytes, in Base64, of each file that is not valid UTF-8. */
  bytes: Record<string, string>;
  /** The folders that are empty. */
  folders: string[];
  /** The target of each symbolic link. */
  links: Record<string, string>;
  /** On top of a project, the above are only what was made or changed, and this is what is gone. */
  removed?: string[];
}

/**
 * Two runs have the same outcome when all of this agrees. The lists have an entry for each process,
 * and the disk is as the last stage left it.
 */
export interface Outcome extends DiskContents {
  /** What each wrote to standard output. */
  output: string[];
  stderr: string[];
  ends: EndKind[];
  /** The error that ended each, if one did. */
  errors: (Problem | null)[];
}

/** The default export of a rule file: a complaint, or nothing when the outcome is fine. */
export type Rule = (outcome: Outcome) => Words | undefined;

/** `error` stands for failed calls and for short writes. */
export const FAULT_KINDS = ['kill', 'power', 'error', 'pause'] as const;

export type FaultKind = (typeof FAULT_KINDS)[number];

/** A search says nothing about runs outside these. */
export interface Bounds {
  faults: FaultKind[];
  /** The most faults in one run. */
  maxFaults: number;
  /** Timers that each process may fire while something else could move. */
  wakeups: number;
}

export const DEFAULT_BOUNDS: Bounds = { faults: [], maxFaults: 1, wakeups: 2 };
export const DEFAULT_SECONDS = 7;
/** The highest `maxFaults`. */
export const MOST_FAULTS = 100;

export interface SearchOptions extends Partial<Bounds> {
  /** The path of a module in the program whose default export is a `Rule`. */
  rule?: string;
  /** Stop at the first outcome that breaks the rule. */
  stopAtComplaint?: boolean;
  /** How long the search may take. */
  seconds?: number;
}

export interface FoundOutcome extends Outcome {
  /** A short plan that replays to this outcome. */
  plan: string;
  complaint?: Words;
}

/** The most switches up to which every run was tried: all of them, a number, or -1 for none. */
export type Covered = 'all' | number;

export interface Search {
  /** False when the search was cut short. Then the absence of an outcome proves nothing. */
  complete: boolean;
  /** Why it was cut short. `too_large`: it ran out of time or memory. */
  reason?: 'cancelled' | 'limit' | 'too_large' | 'complaint';
  /** With the reason `limit`: which one. */
  limit?: Problem;
  /** In no run without a fault did the program, or else its recovery, return. */
  neverReturns?: 'stage' | 'recover';
  /** How often a process had to be started. */
  runs: number;
  bounds: Bounds;
  /** By the number of faults in a run, from 0. */
  covered: Covered[];
  /** False if some power cut had more unsynced changes than are tried in every combination. */
  triedEveryCut: boolean;
  /** False if no run set a timer, so that the bound on early timers left nothing out. */
  hasTimers: boolean;
  outcomes: FoundOutcome[];
  /** How many more outcomes were found and judged, when there were too many to keep. */
  unlisted: number;
}

export interface SearchProgress {
  runs: number;
  /** How many have been found so far. */
  outcomes: number;
  covered: Covered[];
  /** Those that are new since the last report. */
  found: FoundOutcome[];
}

export type { Call, Disk, DiskFile, Drawing, Durability } from './drawing.ts';
export type { Shape, View, ViewContext } from './drawing.ts';
