// What the globals and built-in modules of a process are built on.

import type { InspectOptions } from 'node:util';
import type { Where } from '../../machine/ends.ts';
import type { Formatter } from '../host/formatter.ts';
import type { Loader } from '../modules/loader.ts';
import type { Answer, Identity, Request } from '../../machine/protocol.ts';

export type Callback = (...args: unknown[]) => unknown;

export interface System {
  identity: Identity;
  loader(): Loader;
  /** If the host has yet to load it, the process stops here and is run again once it has. */
  formatter(): Formatter;
  /** What the program has changed of `util.inspect.defaultOptions`. */
  inspectDefaults: InspectOptions;
  /** Throws once the process is dead, so the code that asked goes no further. */
  ask(request: Request): Answer;
  /** Takes so many bytes of standard input, or all that is left. */
  input(most?: number): Uint8Array;
  /** In milliseconds since 1970. */
  clock(): number;
  /** An id for a call or timer. */
  nextId(): number;
  /** The program has drawn a random number since its last call or timer. */
  hasDrawn: boolean;
  /** What to do when each wait ends, by id. */
  waits: Map<number, (answer: Answer) => void>;
  /** The waits that keep the process alive. */
  holding: Set<number>;
  /** The callbacks of `process.nextTick`. */
  ticks: (() => void)[];
  /** Adds one, which works for the line that is running now. */
  later(tick: () => void): void;
  ending: { exitCode?: number };
  /** Runs a callback. What it throws is uncaught. */
  guard(callback: () => void): void;
  /** The same for one that the event loop calls: its ticks come before its promises' jobs. */
  callBack(callback: () => void): void;
  exit(): never;
  /** By default, at the statement that is running. */
  refuse(what: string, where?: Where): never;
}
