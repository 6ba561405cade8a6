// What the globals and built-in modules of a process are built on.

import type { Where } from '../../machine/ends.ts';
import type { Host } from '../host/host.ts';
import type { Answer, Identity, Request } from '../../machine/protocol.ts';

export type Callback = (...args: unknown[]) => unknown;

export interface System {
  identity: Identity;
  host: Host;
  /** Throws once the process is dead, so the code that asked goes no further. */
  ask(request: Request): Answer;
  /** In milliseconds since 1970. */
  clock(): number;
  /** An id for a call or timer. */
  nextId(): number;
  /** The program has drawn a random number since its last call or timer. */
  hasDrawn: boolean;
  /** The process lacks something. It stops here, and is run again once `loading` has resolved. */
  runAgainAfter(loading: Promise<unknown>): never;
  /** What to do when each wait ends, by id. */
  waits: Map<number, (answer: Answer) => void>;
  /** The waits that keep the process alive. */
  holding: Set<number>;
  /** The callbacks of `process.nextTick`. */
  ticks: (() => void)[];
  /** Those of `process.on`, by event. */
  listeners: Map<string, Callback[]>;
  exitCode?: number;
  /** Runs a callback. What it throws is uncaught. */
  guard(callback: () => void): void;
  exit(): never;
  /** By default, at the statement that is running. */
  refuse(what: string, where?: Where): never;
}

/** An error as Node makes them for a bad argument. */
export function codedError(type: ErrorConstructor, code: string, message: string): Error {
  return Object.assign(new type(message), { code });
}

export function checkCallback(callback: unknown): asserts callback is Callback {
  if (typeof callback === 'function') return;
  const message = 'The "callback" argument must be of type function.';
  throw codedError(TypeError, 'ERR_INVALID_ARG_TYPE', message);
}

/** `await`, `JSON.stringify` and `console.log` look for these on any object. */
const PROBED = ['then', 'toJSON', 'href'];

/**
 * Makes reading a member that `target` lacks a refusal by name. With `names`, only those are
 * refused: programs also look in there for what Node does not have.
 */
export function refusing<T extends object>(
  system: System,
  prefix: string,
  target: T,
  names?: Set<string>,
): T {
  const inherited: object = Object.getPrototypeOf(target);
  const lacks = (name: string | symbol): name is string =>
    typeof name === 'string' && (names?.has(name) ?? !(name in inherited || PROBED.includes(name)));
  const fallback = new Proxy(inherited, {
    has: (_, name) => lacks(name) || name in inherited,
    get: (_, name, receiver) =>
      lacks(name) ? system.refuse(prefix + name) : Reflect.get(inherited, name, receiver),
  });
  return Object.setPrototypeOf(target, fallback);
}

export function setOf(words: string): Set<string> {
  return new Set(words.split(' '));
}
