// A process's own globalThis, and the built-in modules that it may import.

import { Buffer } from 'node:buffer';
import type { EventEmitter } from 'node:events';
import type { DiskCall, Reply } from '../../machine/disk/calls.ts';
import { systemError } from '../fs/errors.ts';
import { createFs } from '../fs/fs.ts';
import {
  BOOT_TIME,
  type Answer,
  type ChildResult,
  type SpawnCall,
} from '../../machine/protocol.ts';
import { checkCallback } from '../builtins/internal/errors.ts';
import { NotingProxy } from '../capture/proxies.ts';
import type { LoaderHost } from '../modules/loader.ts';
import type { NativeBuiltin } from '../modules/specifiers.ts';
import { createConsole, type Outputs } from './console.ts';
import { noCodeFromText, TamedFunction } from './functions.ts';
import { dateTimeFormatOn } from './intl.ts';
import { createInternal } from './internal.ts';
import { brought, lacking, withLacking } from './lacking.ts';
import { withLazy } from './lazy.ts';
import type { OwnBuffer } from './own-buffer.ts';
import { ownClone } from './own-dates.ts';
import { createPath } from './path.ts';
import { createProcessObject } from './process-object.ts';
import { randomOf } from './random.ts';
import { standIn, withHidden } from './stand-in.ts';
import type { System } from './system.ts';
import { dateOn, SharedArrayBuffer, waitOn } from './time.ts';
import { createTimerPromises, createTimers } from './timers.ts';
import { createWebAssembly } from './web-assembly.ts';
import { createWorkingFolder } from './working-folder.ts';

/** What all processes share, since none of it can tell them apart or reach outside. */
const SHARED = withHidden(
  {},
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
const ABORT_GLOBALS = ['AbortController', 'AbortSignal', 'EventTarget'];

export interface Environment extends Omit<
  LoaderHost,
  'probes' | 'builtinsFrom' | 'compileRequest'
> {
  process: EventEmitter & { env: Record<string, string> };
}

export function createEnvironment(system: System, buffer: OwnBuffer, dates: object): Environment {
  const random = randomOf(system);
  const place = createWorkingFolder(system);
  const process = createProcessObject(system, place);
  const { clock } = system;
  const now = (): number => Math.floor(clock());

  const timers = createTimers(system);
  const timerPromises = createTimerPromises(system);
  for (const name of ['setTimeout', 'setImmediate']) {
    Object.defineProperty(timers[name], PROMISIFIED, { value: timerPromises[name] });
  }

  // Node lists these among the keys of `globalThis`, and none of those that are added below.
  const globals = {
    __proto__: SHARED,
    global: {},
    ...timers,
    queueMicrotask(callback: unknown) {
      checkCallback(callback);
      void Promise.resolve().then(() => system.guard(callback));
    },
    structuredClone: ownClone,
    atob,
    btoa,
    performance: withLacking(
      system,
      'performance.',
      withHidden({}, { timeOrigin: BOOT_TIME, now: () => clock() - BOOT_TIME }),
      'mark measure getEntries getEntriesByName getEntriesByType clearMarks clearMeasures timerify',
    ),
    fetch: lacking(system, 'fetch'),
    crypto: random.webcrypto,
  };
  globals.global = globals;
  withHidden(globals, {
    globalThis: globals,
    Function: TamedFunction,
    eval: () => noCodeFromText('eval'),
    Proxy: NotingProxy,
    SharedArrayBuffer,
    process,
    console: createConsole(system, process as unknown as Outputs),
    Date: dateOn(now, dates),
  });
  withLacking(system, '', globals, LACKING);
  const fromAbort = (name: string) => () => brought(system, 'abort', name);
  withLazy(globals, {
    Atomics: () => standIn(Atomics, { wait: waitOn(system) }),
    Math: () => standIn(Math, { random: random.draw }),
    Intl: () => standIn(Intl, { DateTimeFormat: dateTimeFormatOn(now) }),
    WebAssembly: () => createWebAssembly(system),
    Buffer: () => buffer.use(),
    ...Object.fromEntries(ABORT_GLOBALS.map((name) => [name, fromAbort(name)])),
  });

  function call(call: DiskCall | SpawnCall): Promise<Answer> {
    const id = system.nextId();
    system.ask({ kind: 'call', id, call });
    system.holding.add(id);
    return new Promise((resolve) => system.waits.set(id, resolve));
  }

  async function startProgram(path: unknown, args: unknown[] = []): Promise<ChildResult> {
    const spawn: SpawnCall = {
      op: 'spawn',
      path: place.whole(String(path)),
      args: args.map(String),
    };
    const answer = (await call(spawn)) as ChildResult | { error: string };
    if ('error' in answer) throw systemError(answer.error, 'spawn', spawn.path);
    return { ...answer };
  }

  const callSync = (call: DiskCall): Reply => system.ask({ kind: 'sync', call }) as Reply;
  const { fs, promises } = createFs({
    call: (given) => place.route(given, call as (call: DiskCall) => Promise<Reply>),
    callSync: (given) => place.route(given, callSync),
    cwd: place.cwd,
    refuse: system.refuse,
    guard: system.callBack,
    builtin: (name) => system.loader().builtin(name),
    input: system.input,
    print(fd, bytes) {
      const text = Buffer.from(bytes).toString();
      system.ask({ kind: 'print', stream: fd === 1 ? 'stdout' : 'stderr', text });
    },
  });

  const path = createPath(system, () => process.cwd());
  const natives: Record<NativeBuiltin, object> = {
    fs,
    'fs/promises': promises,
    path,
    'path/posix': path,
    process,
    'timers/promises': timerPromises,
    'stepboard:machine': { startProgram },
    'stepboard:internal': createInternal(system, { random }),
  };
  const { existsSync, readFileSync } = fs as unknown as typeof import('node:fs');

  return {
    globals,
    process,
    native: (name) => (Object.hasOwn(natives, name) ? natives[name as NativeBuiltin] : undefined),
    lacking: (name) => lacking(system, name),
    refuse: (what) => system.refuse(what),
    later: () => new Promise((resolve) => system.ticks.push(resolve)),
    readText: (file) => (existsSync(file) ? readFileSync(file, 'utf8') : undefined),
  };
}
