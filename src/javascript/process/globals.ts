// A process's own globalThis.

import { BOOT_TIME } from '../../machine/protocol.ts';
import { checkCallback } from '../builtins/internal/errors.ts';
import { NotingProxy } from '../capture/proxies.ts';
import { createConsole, type Outputs } from './console.ts';
import { noCodeFromText, TamedFunction } from './functions.ts';
import { dateTimeFormatOn } from './intl.ts';
import { brought, lacking, withLacking } from './lacking.ts';
import { withLazy } from './lazy.ts';
import type { OwnBuffer } from './own-buffer.ts';
import { ownClone } from './own-dates.ts';
import type { Random } from './random.ts';
import { standIn, withHidden } from './stand-in.ts';
import type { System } from './system.ts';
import { dateOn, SharedArrayBuffer, waitOn } from './time.ts';
import { createTimers } from './timers.ts';
import { createWebAssembly } from './web-assembly.ts';

/** What a process's globals are made from. */
export interface Parts {
  system: System;
  buffer: OwnBuffer;
  /** The prototype of its dates. */
  dates: object;
  random(): Random;
  process(): object;
  timerPromises(): Record<string, unknown>;
}

/** What all processes share, since none of it can tell them apart or reach outside. */
const SHARED = withHidden(
  withHidden({}, { Function: TamedFunction, Proxy: NotingProxy, SharedArrayBuffer }),
  Object.fromEntries(
    (
      'Object Array Number Boolean String Symbol BigInt RegExp Promise Reflect JSON ' +
      'Map Set WeakMap WeakSet WeakRef FinalizationRegistry ArrayBuffer DataView ' +
      'Int8Array Uint8Array Uint8ClampedArray Int16Array Uint16Array Int32Array Uint32Array ' +
      'Float32Array Float64Array BigInt64Array BigUint64Array Error AggregateError EvalError ' +
      'RangeError ReferenceError SyntaxError TypeError URIError Infinity NaN undefined parseInt ' +
      'parseFloat isNaN isFinite encodeURI encodeURIComponent decodeURI decodeURIComponent escape ' +
      'unescape Iterator Float16Array SuppressedError DisposableStack ' +
      'AsyncDisposableStack TextEncoder TextDecoder URL URLSearchParams Event ' +
      'CustomEvent DOMException'
    )
      .split(' ')
      .filter((name) => name in globalThis)
      .map((name) => [name, Reflect.get(globalThis, name)]),
  ),
);

const LACKING =
  'WebSocket Blob File FormData Headers Request Response MessageChannel ' +
  'BroadcastChannel ReadableStream WritableStream TransformStream TextEncoderStream ' +
  'TextDecoderStream CompressionStream DecompressionStream PerformanceObserver';

const PROMISIFIED = Symbol.for('nodejs.util.promisify.custom');

const nowOf = (system: System) => (): number => Math.floor(system.clock());

type Maker = (parts: Parts) => unknown;

const makersOf = (names: string, make: (name: string, system: System) => unknown): object =>
  Object.fromEntries(
    names.split(' ').map((name) => [name, (parts: Parts) => make(name, parts.system)]),
  );

const MADE_ON_USE: Record<string, Maker> = {
  process: ({ process }) => process(),
  console: ({ system, process }) => createConsole(system, process() as Outputs),
  Buffer: ({ buffer }) => buffer.use(),
  Date: ({ system, dates }) => dateOn(nowOf(system), dates),
  Math: ({ random }) => standIn(Math, { random: random().draw }),
  Atomics: ({ system }) => standIn(Atomics, { wait: waitOn(system) }),
  Intl: ({ system }) => standIn(Intl, { DateTimeFormat: dateTimeFormatOn(nowOf(system)) }),
  WebAssembly: ({ system }) => createWebAssembly(system),
  eval: () => () => noCodeFromText('eval'),
  ...makersOf('AbortController AbortSignal EventTarget', (name, system) =>
    brought(system, 'abort', name),
  ),
  ...makersOf(LACKING, (name, system) => lacking(system, name)),
};

const partsOf = new WeakMap<object, Parts>();

/** A program may have made an object that inherits from its globals. */
function ownerOf(receiver: object): object {
  return partsOf.has(receiver) ? receiver : ownerOf(Object.getPrototypeOf(receiver));
}

// The accessors are shared, so a process pays only for those that it uses.
for (const [name, make] of Object.entries(MADE_ON_USE)) {
  Object.defineProperty(SHARED, name, {
    get(this: object) {
      const globals = ownerOf(this);
      return Reflect.get(withHidden(globals, { [name]: make(partsOf.get(globals)!) }), name);
    },
    set(this: object, value: unknown) {
      withHidden(this, { [name]: value });
    },
  });
}

function createPerformance(system: System): object {
  return withLacking(
    system,
    'performance.',
    withHidden({}, { timeOrigin: BOOT_TIME, now: () => system.clock() - BOOT_TIME }),
    'mark measure getEntries getEntriesByName getEntriesByType clearMarks clearMeasures timerify',
  );
}

export function createGlobals(parts: Parts): object {
  const { system } = parts;
  const timers = createTimers(system);
  for (const name of ['setTimeout', 'setImmediate']) {
    Object.defineProperty(timers[name], PROMISIFIED, { get: () => parts.timerPromises()[name] });
  }

  // Node lists these among the keys of `globalThis`, and none of the others.
  const globals = Object.assign(Object.create(SHARED), timers, {
    queueMicrotask(callback: unknown) {
      checkCallback(callback);
      void Promise.resolve().then(() => system.guard(callback));
    },
    structuredClone: ownClone,
    atob,
    btoa,
  });
  globals.global = globals;
  const listed = {
    performance: () => createPerformance(system),
    fetch: () => lacking(system, 'fetch'),
    crypto: () => parts.random().webcrypto,
  };
  partsOf.set(globals, parts);
  return withHidden(withLazy(globals, listed, true), { globalThis: globals });
}
