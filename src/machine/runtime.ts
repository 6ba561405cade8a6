// What the machine needs from a language: to start a process, record its steps and capture its values.

import type { Unvaried } from '../trace/outcome.ts';
import type { Steps } from '../trace/trace.ts';
import type { Page, PageRequest } from '../trace/values.ts';
import type { Device } from './devices/device.ts';
import type { Event, Identity, Kernel } from './protocol.ts';

/** One program, ready to run. */
export interface Runtime {
  has(file: string): boolean;
  /** The program's own path for what this process runs, which for a child is found by its text. */
  fileOf(identity: Identity): string;
  /** A fresh process, which shares nothing with any other. It runs once it gets the event `START`. */
  start(identity: Identity, options: StartOptions): Runner;
  /** What the numbers of sites stand for, in every process so far. The tables only grow. */
  tables(): Pick<Steps, 'functions' | 'sites'>;
  /** Fresh devices for calls that the machine's own do not answer. */
  devices?(): Device[];
  /** What its programs can depend on that no seed varies. A verdict names it. */
  unvaried?: Unvaried[];
  /** Runs a module with no machine, and gives its default export. Throws what the module throws. */
  importDefault(file: string, heartbeat?: () => void): Promise<unknown>;
}

export interface StartOptions {
  /** Keep each step, for `recorded`. Otherwise steps are only counted. */
  record?: boolean;
  /** Read values, for `captured`. The process may end itself once it is past the last step wanted. */
  capture?: CaptureRequest;
  /** To be called before the process runs, and a few times a second while it takes steps. */
  heartbeat?: () => void;
}

/** Steps have the numbers of the whole run, and frames those of this process alone. */
export interface CaptureRequest extends PageRequest {
  /** The `ref` of its first object. Those below belong to other processes. */
  firstObject: number;
}

/** The steps of one process. Its frames count from 1, in the order in which they start. */
export type ProcessSteps = Pick<Steps, 'site' | 'frame'> & Omit<Steps['frames'], 'process'>;

/** The running code of one process. */
export interface Runner {
  /** How many steps it has taken or skipped. At the limit on steps it ends itself. */
  steps(): number;
  /**
   * Resolves when the process has nothing more to do for now, or has been halted. With `again`, it
   * lacked something that has since been loaded: it is thrown away, and a fresh one takes its place.
   */
  react(event: Event, kernel: Kernel): Promise<void | 'again'>;
  /** From now on nothing that it does has an effect, and no `catch` or `finally` takes a step. */
  halt(): void;
  /** Other processes take this many steps now. A capture reads its values, which hold meanwhile. */
  skip(steps: number): void;
  recorded(): ProcessSteps;
  /** Throws `mismatch`. A long page over a large heap may end before the step that was asked for. */
  captured(): Omit<Page, 'disk'>;
}
