// All that passes between a process and the machine. A process sees nothing else of the world, so
// it is a function of the events that it gets, and can be run again over them.

import type { SoftLimit } from '../trace/limits.ts';
import type { End, Printed } from '../trace/trace.ts';
import type { SpawnCall } from './devices/children.ts';
import type { LockCall } from './devices/locks.ts';
import type { MapCall } from './devices/shared-memory.ts';
import type { DiskCall, Reply } from './disk/calls.ts';

/** The calls of the machine's own devices. */
export type MachineCall = DiskCall | LockCall | MapCall | SpawnCall;

export interface ChildResult {
  /** Null if it was killed. */
  exitCode: number | null;
  stdout: string;
  stderr: string;
}

/** A request after which the process can do nothing until it has the answer. */
export type Question =
  /** Answered with a `Reply`. */
  | { kind: 'sync'; call: MachineCall }
  | { kind: 'sleep'; delay: number; isRandom?: boolean }
  /** Answered in milliseconds since 1970. */
  | { kind: 'clock' }
  /** Answered with a boolean. */
  | { kind: 'alive'; pid: number }
  /** Answered with the plan's seed. Ask only when random values are first needed. */
  | { kind: 'seed' }
  /** For a runtime that cannot leave its event loop. Answered with the id of the next event. */
  | { kind: 'idle' }
  /** Never answered. */
  | { kind: 'end'; end: End };

/** An `id` is a number above 0 that the process has not used before. It comes back in an event. */
export type Request =
  | Question
  | { kind: 'call'; id: number; call: MachineCall }
  /** `isRandom`: the delay was drawn by chance, so another run could have drawn any other. */
  | { kind: 'timer'; id: number; delay: number; isRandom?: boolean }
  | { kind: 'clear'; id: number }
  /** The runtime is about to give the program an error for this limit. */
  | { kind: 'met'; limit: SoftLimit }
  /** It has computed for this many milliseconds. */
  | { kind: 'spend'; time: number }
  | { kind: 'print'; stream: Printed['stream']; text: string };

/** A recording runtime may say which of the process's steps a call or timer belongs to. */
export interface Owned {
  by?: number;
}

export function isQuestion(request?: Request): request is Question {
  if (request === undefined || 'id' in request) return false;
  return request.kind !== 'print' && request.kind !== 'met' && request.kind !== 'spend';
}

/** It is kept for the next time that the process is run, so the process must not change it. */
export type Answer = Reply | ChildResult | number | boolean | undefined;

/** Takes a request, and returns the answer to a question. It may halt the process instead. */
export type Kernel = (request: Request) => Answer;

/** Something that happens to a process: the end of the call or timer with this id. */
export interface Event {
  id: number;
  answer?: Answer;
}

/** What the question returns, when this is the next thing to happen to its process. */
export function answerTo(question: Request, { id, answer }: Event): Answer {
  return question.kind === 'idle' ? id : answer;
}

/** The ids of the event that starts a process, and of the one that answers its question. */
export const START = 0;
export const ANSWER = -1;

/** Who a process is. Nothing in it depends on the schedule but, for a child, its id. */
export interface Identity {
  pid: number;
  /** A path in the program or, with `source`, on the disk. */
  file: string;
  /** The text that a child is started from. */
  source?: string;
  args: string[];
  env?: Record<string, string>;
  stdin?: string;
  /** Where it starts, from the disk's working folder. */
  cwd?: string;
}

export { BOOT_TIME } from '../trace/boot-time.ts';

/**
 * An immediate is a timer this short. Like a turn of an event loop it takes a little time, so
 * a chain of immediates cannot keep a timer from coming due.
 */
export const IMMEDIATE = 1 / 16;
