// How a run came out, and what a search of many runs found.

import type { FaultKind } from './faults.ts';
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
/** How many further seeds are tried for a program that looks at what is left to chance. */
export const DEFAULT_SEEDS = 20;
/** The highest `maxFaults`. */
export const MOST_FAULTS = 100;

export interface SearchOptions extends Partial<Bounds> {
  /** The path of a module in the program whose default export is a `Rule`. */
  rule?: string;
  /** Stop at the first outcome that breaks the rule. */
  stopAtComplaint?: boolean;
  /** How long the search may take. */
  seconds?: number;
  /** The most further seeds to try. */
  seeds?: number;
}

/** One result of a search: an outcome that stands for all those like it. */
export interface FoundOutcome extends Outcome {
  /** A short plan that replays to this outcome. */
  plan: string;
  complaint?: Words;
  /** With no rule and no recovery: the files that a power cut tore, here in one way of many. */
  torn?: string[];
  /** The paths that can be otherwise in the other runs that it stands for. */
  varies?: string[];
}

/** What a seed decides: the clock, files' times and inode numbers, random values and raw listings. */
export const CHANCES = ['time', 'files', 'random', 'listing'] as const;

export type Chance = (typeof CHANCES)[number];

/** What no seed decides: the order in which Python's sets give text. */
export type Unvaried = 'hash';

/** The most switches up to which every run was tried: all of them, a number, or -1 for none. */
export type Covered = 'all' | number;

export interface Search {
  /** False when the search was cut short. Then the absence of an outcome proves nothing. */
  complete: boolean;
  /** Why it was cut short. `too_large`: it ran out of time or memory. */
  reason?: 'cancelled' | 'limit' | 'too_large' | 'complaint';
  /** With the reason `too_large`: which of the two. */
  ranOutOf?: 'time' | 'memory';
  /** With the reason `limit`: which one. */
  limit?: Problem;
  /** In no run without a fault did the program, or else its recovery, return. */
  neverReturns?: 'stage' | 'recover';
  /** How often a process had to be started. */
  runs: number;
  bounds: Bounds;
  /** By the number of faults in a run, from 0. */
  covered: Covered[];
  /** False if a plan could tear something that was read in a way that was not tried. */
  triedEveryCut: boolean;
  /** False if no run set a timer, so that the bound on early timers left nothing out. */
  hasTimers: boolean;
  /** A process whose try failed, or got the same answers again, was taken to be as it was before. */
  foldsLoops: boolean;
  /** What the program looked at that is left to chance, and under how many seeds it was run. */
  sampled: Chance[];
  seeds: number;
  unvaried: Unvaried[];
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
