// The globals that read the simulated clock, or wait on it.

import { withHidden } from './stand-in.ts';
import type { System } from './system.ts';
import { dateArgument, parseDate } from './time-zone.ts';

/** A `Date` of the process's own, so that a date's `constructor` is the one that it knows. */
export function dateOn(now: () => number, prototype: object): object {
  const own = function (...args: unknown[]): unknown {
    if (!new.target) return String(Reflect.construct(Date, [now()], own));
    return Reflect.construct(Date, [args.length > 0 ? dateArgument(args) : now()], new.target);
  };
  own.prototype = withHidden(prototype, { constructor: own });
  withHidden(Object.setPrototypeOf(own, Date), { now, parse: parseDate });
  return Object.defineProperties(own, {
    name: { value: 'Date' },
    length: { value: Date.length },
    // A date that the host has made is a date too.
    [Symbol.hasInstance]: {
      value(this: unknown, value: unknown): boolean {
        return Date[Symbol.hasInstance].call(this === own ? Date : this, value);
      },
    },
  });
}

/** A process has one thread, and most pages have no real one of these. */
export class SharedArrayBuffer extends ArrayBuffer {}

/** `Atomics.wait`. No other thread can end the wait, so programs use it to sleep. */
export function waitOn(system: System): object {
  return function wait(cells: Int32Array, index: number, value: number, timeout = Infinity) {
    if (Atomics.load(cells, index) !== value) return 'not-equal';
    if (!(timeout < Infinity)) system.refuse('Atomics.wait with no time limit');
    const delay = Math.ceil(timeout);
    if (delay > 0) system.ask({ kind: 'sleep', delay, isRandom: system.hasDrawn });
    return 'timed-out';
  };
}
