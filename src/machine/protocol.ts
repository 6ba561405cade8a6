// All that passes between a process and the machine. A process sees nothing else of the world, so
// it is a function of the events and answers that it gets. The search relies on that.

import type { End, Printed } from '../trace/trace.ts';
import type { DiskCall, Reply } from './disk/calls.ts';

export interface SpawnCall {
  op: 'spawn';
  path: string;
  args: string[];
}

export interface ChildResult {
  /** Null if it was killed. */
  exitCode: number | null;
  stdout: string;
  stderr: string;
}

/** `id` tells apart all that one process waits for, and `nth` its calls of one kind. */
export type Request =
  | { kind: 'call'; id: number; nth: number; call: DiskCall | SpawnCall }
  /** Answered with a `Reply`. */
  | { kind: 'sync'; id: number; nth: number; call: DiskCall }
  | { kind: 'timer'; id: number; nth: number; delay: number }
  | { kind: 'clear'; id: number }
  /** Answered in milliseconds since 1970. */
  | { kind: 'clock' }
  /** Answered with a boolean. */
  | { kind: 'alive'; pid: number }
  | { kind: 'print'; stream: Printed['stream']; text: string }
  | { kind: 'end'; end: End };

export type Answer = Reply | ChildResult | number | boolean | undefined;

export type Kernel = (request: Request) => Answer;

/** The id of the event that starts a process. */
export const START = 0;

/** The code of a process. */
export interface Runner {
  /** Ends the wait with this id. Resolves when the process has nothing more to do for now. */
  react(id: number, answer: Answer, kernel: Kernel): Promise<void> | void;
  /** From now on nothing that it does has an effect. */
  halt(): void;
}

/** Who a process is. Nothing in it depends on the schedule but, for a child, its index. */
export interface Identity {
  index: number;
  pid: number;
  /** A path in the program or, with `source`, on the disk. */
  file: string;
  /** The text that a child is started from. */
  source?: string;
  args: string[];
  /** Whether its steps and moves go into the trace. */
  recorded: boolean;
}

/** When the machine starts: 1 January 2025, UTC. */
export const BOOT_TIME = 1_735_689_600_000;

/**
 * An immediate is a timer this short. Like a turn of Node's event loop it takes a little time, so
 * a chain of immediates cannot keep a timer from coming due.
 */
export const IMMEDIATE = 1 / 16;
