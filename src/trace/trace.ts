// The record of one run. It is plain data, so it can cross a worker boundary.

import type { Fault } from './faults.ts';
import type { Footprint } from './footprint.ts';
import type { SoftLimit } from './limits.ts';
import type { Lock, Waiting } from './locks.ts';
import type { MovePart } from './moves.ts';
import type { DiskContents } from './outcome.ts';
import type { Problem } from './problem.ts';
import type { PowerChoice } from './survivors.ts';

export interface FunctionInfo {
  /** Empty for an anonymous function and for a module's body. */
  name: string;
  file: string;
  line: number;
  endLine: number;
  isModule: boolean;
  /** The name and version of the package that it is part of. */
  package?: string;
  /** An async function that is no generator. */
  isAsync: boolean;
  /** The names that its parameters declare. */
  params: string[];
  /** `this` and the variables of outer functions, where it uses them. */
  outer: string[];
}

/** A place where a step can fall: a statement or a loop test. */
export interface Site {
  /** An index into `functions`. */
  fn: number;
  line: number;
  /** The last line of a simple statement. For `if`, loops and the like, that of the header. */
  endLine: number;
  /** What it is certain to read before it first waits, as paths from a variable. */
  reads: string[][];
  /** What it declares or assigns, as paths from a variable: `[['candidate', 'revision']]`. */
  writes: string[][];
}

/** Where every step fell. Step `i` means "about to run `sites[site[i]]` in frame `frame[i]`". */
export interface Steps {
  functions: FunctionInfo[];
  sites: Site[];
  /** One entry per step. */
  site: Uint32Array;
  frame: Uint32Array;
  /** One entry per frame, that is per call. Frame 0 stands for "none". */
  frames: {
    caller: Uint32Array;
    /** The site that the caller had reached. */
    callSite: Uint32Array;
    process: Uint16Array;
  };
}

export type End =
  /** It ran out of work or called `process.exit(0)`. */
  | { kind: 'returned' }
  /** An uncaught error, a refusal (`refused`) or a non-zero exit (`exit`). */
  | { kind: 'threw'; error: Problem; exitCode: number }
  | { kind: 'killed'; by: 'kill' | 'power' }
  /** It waits for a promise that nothing can settle. */
  | { kind: 'stuck' }
  /** It waits for other processes, which cannot move either. */
  | { kind: 'stuck'; error: Problem }
  | { kind: 'limit'; error: Problem };

/** A point in a run: this many steps had been recorded and this many moves made. */
export interface Moment {
  steps: number;
  moves: number;
}

/** Processes are indexed in the order in which they start. */
export interface ProcessRecord {
  name: string;
  file: string;
  role: 'stage' | 'child' | 'recover';
  started: Moment;
  ended: Moment;
  end: End;
}

/** One disk call finished, one timer fired or one fault applied. */
export interface Move {
  /** -1 for a power cut after the end. */
  process: number;
  /** `read`, `open`, `write`, `fsync`, `close`, `rename`, `spawn` and so on; `timer`; `end`. In passing: `clock`, `alive`, `exit`. */
  op: string;
  /** It is the process's `nth` call of this kind, from 1, in the order it made them. */
  nth: number;
  /** Its effects are in view from this step on. */
  step: number;
  /** When the process made the call. */
  issued: Moment;
  /** The step of the line that made or awaits it, if that is not the last before it was issued. */
  by?: number;
  /** It went ahead of the move that its process would have made by default. */
  overtook?: boolean;
  /** From the working folder. For a call on a handle, the path that was opened. */
  path?: string;
  /** The new name of a rename, link or copy. */
  to?: string;
  /** How much it read or wrote. */
  bytes?: number;
  /** How long a timer was set for, in milliseconds. */
  delay?: number;
  /** The paths whose existence or bytes it changed. */
  changed: string[];
  /** What it read and wrote, if it had an effect. */
  footprint?: Footprint;
  /** Milliseconds since the machine started, as its process reads them after the move. */
  time: number;
  /** The code that the call failed with, whether injected or not. */
  error?: string;
  fault?: Fault;
  /** After any part but `early`, and after a pause, the same call comes again in a later move. */
  part?: MovePart;
  /** For a power cut: what was at risk, and what survived. */
  choices?: PowerChoice[];
}

/** Without `until`, it lasted to the end of the run. */
export interface Period {
  from: Moment;
  until?: Moment;
}

export type { Lock, Waiting };

export interface Printed {
  process: number;
  stream: 'stdout' | 'stderr';
  text: string;
  /** In view from this step on. */
  step: number;
}

/** The disk's contents are those once the last stage has ended. */
export interface Trace extends DiskContents {
  steps: Steps;
  processes: ProcessRecord[];
  moves: Move[];
  output: Printed[];
  /** The moves of the plan that never came, if any. The run went on without them. */
  unmet?: string[];
  /** The plan's, unless that is 0. */
  seed?: number;
  /** Some process read the clock. */
  readsClock?: boolean;
  /** The locks that were held and the calls that had to wait, if there were any. */
  locks?: (Lock & Period)[];
  waits?: (Waiting & Period)[];
  /** The first that a process met. */
  softLimit?: SoftLimit;
}
