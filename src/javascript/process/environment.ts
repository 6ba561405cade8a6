// A process's own globalThis, and the built-in modules that it may import.

import { Buffer } from 'node:buffer';
import { posix } from 'node:path';
import { WORKING_FOLDER, type DiskCall, type Reply } from '../../machine/disk/calls.ts';
import { systemError } from '../../machine/disk/errors.ts';
import { createFs } from '../fs/fs.ts';
import {
  BOOT_TIME,
  type Answer,
  type ChildResult,
  type SpawnCall,
} from '../../machine/protocol.ts';
import { createConsole } from './console.ts';
import { createProcessObject } from './process-object.ts';
import { createCrypto, createRandom } from './random.ts';
import { checkCallback, refusing, setOf, type System } from './system.ts';
import { createTimerPromises, createTimers } from './timers.ts';

/** What all processes share, since none of it can tell them apart or reach outside. */
const SHARED = Object.fromEntries(
  (
    'Object Function Array Number Boolean String Symbol BigInt RegExp Promise Proxy Reflect JSON ' +
    'Map Set WeakMap WeakSet WeakRef FinalizationRegistry Intl Atomics ArrayBuffer DataView ' +
    'Int8Array Uint8Array Uint8ClampedArray Int16Array Uint16Array Int32Array Uint32Array ' +
    'Float32Array Float64Array BigInt64Array BigUint64Array Error AggregateError EvalError ' +
    'RangeError ReferenceError SyntaxError TypeError URIError Infinity NaN undefined parseInt ' +
    'parseFloat isNaN isFinite encodeURI encodeURIComponent decodeURI decodeURIComponent escape ' +
    'unescape SharedArrayBuffer Iterator Float16Array SuppressedError DisposableStack ' +
    'AsyncDisposableStack structuredClone TextEncoder TextDecoder URL'
  )
    .split(' ')
    .filter((name) => name in globalThis)
    .map((name) => [name, Reflect.get(globalThis, name)]),
);

const LACKING = setOf(
  'eval fetch WebSocket WebAssembly AbortController AbortSignal Blob File FormData Headers ' +
    'Request Response URLSearchParams Event EventTarget CustomEvent DOMException MessageChannel ' +
    'BroadcastChannel ReadableStream WritableStream TransformStream atob btoa',
);

export interface Environment {
  globals: object;
  builtin(specifier: string): object | undefined;
}

export function createEnvironment(system: System): Environment {
  const random = createRandom(system.identity.pid);
  const crypto = createCrypto(system, random);
  const process = createProcessObject(system);
  const { clock } = system;

  const globals = {
    __proto__: SHARED,
    ...createTimers(system),
    Buffer,
    process,
    console: createConsole(system),
    crypto: crypto.webcrypto,
    Math: Object.assign(Object.create(Math), {
      random() {
        system.hasDrawn = true;
        return random();
      },
    }),
    Date: dateOn(() => Math.floor(clock())),
    performance: refusing(system, 'performance.', {
      timeOrigin: BOOT_TIME,
      now: () => clock() - BOOT_TIME,
    }),
    queueMicrotask(callback: unknown) {
      checkCallback(callback);
      void Promise.resolve().then(() => system.guard(callback));
    },
  };
  Object.assign(globals, { globalThis: globals, global: globals });
  refusing(system, '', globals, LACKING);

  function call(call: DiskCall | SpawnCall): Promise<Answer> {
    const id = system.nextId();
    system.ask({ kind: 'call', id, call });
    system.holding.add(id);
    return new Promise((resolve) => system.waits.set(id, resolve));
  }

  async function startProgram(path: unknown, args: unknown[] = []): Promise<ChildResult> {
    const spawn: SpawnCall = { op: 'spawn', path: String(path), args: args.map(String) };
    const answer = (await call(spawn)) as ChildResult | { error: string };
    if ('error' in answer) throw systemError(answer.error, 'spawn', spawn.path);
    return { ...answer };
  }

  const { fs, promises } = createFs({
    call: (diskCall) => call(diskCall) as Promise<Reply>,
    callSync: (call) => system.ask({ kind: 'sync', call }) as Reply,
    refuse: system.refuse,
    guard: system.guard,
  });

  const modules = new Map<string, object>([
    ['fs', fs],
    ['fs/promises', promises],
    ['path', refusing(system, 'path.', createPath())],
    ['crypto', crypto],
    ['os', refusing(system, 'os.', { ...OS })],
    ['process', process],
    ['timers/promises', createTimerPromises(system)],
    ['stepboard:machine', { startProgram }],
  ]);
  return { globals, builtin: (specifier) => modules.get(specifier.replace(/^node:/, '')) };
}

const OS = { hostname: () => 'stepboard', platform: () => 'linux', EOL: '\n' };

const { join, normalize, dirname, basename, extname, isAbsolute, parse, format } = posix;
const resolve = (...parts: string[]): string => posix.resolve(WORKING_FOLDER, ...parts);
const relative = (from: string, to: string): string => posix.relative(resolve(from), resolve(to));

function createPath(): object {
  const functions = { join, normalize, dirname, basename, extname, isAbsolute, parse, format };
  const path = { ...functions, resolve, relative, sep: '/', delimiter: ':' };
  return Object.assign(path, { posix: path });
}

/** A `Date` of the process's own, so that a date's `constructor` is the one that it knows. */
function dateOn(now: () => number): object {
  const own = function (...args: unknown[]): unknown {
    if (!new.target) return new Date(now()).toString();
    return Reflect.construct(Date, args.length > 0 ? args : [now()], new.target);
  };
  Object.setPrototypeOf(own.prototype, Date.prototype);
  return Object.defineProperties(Object.setPrototypeOf(own, Date), {
    name: { value: 'Date' },
    now: { value: now, writable: true },
    // The dates that `stat` and `structuredClone` make are dates too.
    [Symbol.hasInstance]: {
      value(this: unknown, value: unknown): boolean {
        return Date[Symbol.hasInstance].call(this === own ? Date : this, value);
      },
    },
  });
}
