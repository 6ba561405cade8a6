// What a process waits for.

import type { Moment } from '../trace/trace.ts';
import type { Call } from './devices/device.ts';
import type { Failure, Reply } from './disk/calls.ts';
import type { Question } from './protocol.ts';

export interface Writing {
  /** What has yet to be written. */
  rest: Uint8Array;
  flush: boolean;
  /** What the program is to hear once the file is closed. */
  failure?: Failure;
}

/** A call, a timer, or an answer in passing. It never changes. */
export interface Wait {
  /** -1 for the end of the last stage, where only a power cut can fall. */
  process: number;
  /** The id of the event that will end it. */
  id: number;
  op: string;
  nth: number;
  /** Lower is older. */
  age: number;
  issued: Moment;
  /** The step of its process, counted within that, which it belongs to. */
  by?: number;
  call?: Call;
  /** For a call: the index of the device that answers it. */
  device: number;
  /** What is left to do, if the call is one of several that write a whole file. */
  writing?: Writing;
  /** Set once the call has had its effect. */
  reply?: Reply;
  question?: Question;
  /** For a timer: how long it was set for, when it is due, and in which turn of its process. */
  delay: number;
  due: number;
  turn: number;
  isRandom: boolean;
}
