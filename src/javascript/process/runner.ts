// Runs the code of one process: its event loop, and its requests to the machine.

import { refusalEnd } from '../../machine/ends.ts';
import { START } from '../../machine/protocol.ts';
import type { Answer, Event, Identity, Kernel, Request } from '../../machine/protocol.ts';
import type { Runner, StartOptions } from '../../machine/runtime.ts';
import { EngineError } from '../../trace/problem.ts';
import type { End } from '../../trace/trace.ts';
import type { Host } from '../host/host.ts';
import { rejections, takeTurn } from '../host/turns.ts';
import { createLoader, type Loader } from '../modules/loader.ts';
import { FUNCTION_PATH, type Program } from '../program.ts';
import type { Layout } from '../record/layout.ts';
import { createRecorder, type Recorder } from '../record/recorder.ts';
import { createEnding } from './ending.ts';
import { createEnvironment, type Environment } from './environment.ts';
import { noCodeFromText, tameFunctions } from './functions.ts';
import { inputOf } from './input.ts';
import { OwnBuffer } from './own-buffer.ts';
import { useDates } from './own-dates.ts';
import type { System } from './system.ts';
import { LOCAL_DATES, useTimeZone } from './time-zone.ts';

/** Unwinds the code of a process that is dead. */
const DEAD = Symbol('dead');
const REJECTION = 'unhandledRejection';

/** What all the processes of a program have in common. */
export interface Shared {
  host: Host;
  layout: Layout;
  /** The modules that this process can import, and the path of its entry. Nothing if it cannot run. */
  modulesOf(identity: Identity): [Program, string] | undefined;
}

/** With `loaded`, which gets the exports of the entry module, the process stays alive when idle. */
export function createRunner(
  { host, layout, modulesOf }: Shared,
  identity: Identity,
  options: StartOptions,
  loaded?: (exports: object) => void,
): Runner & Pick<Recorder, 'renewLimits'> {
  const recorder = createRecorder(
    layout,
    options,
    (error) => end({ kind: 'limit', error }),
    () => ask({ kind: 'met', limit: 'depth' }),
  );
  const buffer = new OwnBuffer();
  const dates: object = Object.create(LOCAL_DATES);
  /** By the id of a call or timer: the step that it was made for. */
  const owners = new Map<number, number>();
  let loading: Promise<unknown> | undefined;
  let kernel: Kernel;
  let loader: Loader;
  let process: Environment['process'] = () => undefined;
  let lastId = START;
  let dead = false;
  let evaluated = false;
  const ending = createEnding({
    process: () => process(),
    isDead: () => dead,
    where: recorder.where,
    end,
  });
  const { guard, emit, uncaught, exit } = ending;

  const system: System = {
    identity,
    loader: () => loader,
    formatter: () => host.formatter() ?? runAgainAfter(host.loadFormatter()),
    inspectDefaults: {},
    waits: new Map([[START, start]]),
    holding: new Set(),
    ticks: [],
    hasDrawn: false,
    ask,
    ending,
    guard,
    callBack(callback) {
      guard(callback);
      runTicks();
    },
    later(tick) {
      const owner = recorder.owner();
      system.ticks.push(owner === undefined ? tick : () => (recorder.workFor(owner), tick()));
    },
    input: inputOf(identity),
    clock: () => ask({ kind: 'clock' }) as number,
    nextId() {
      system.hasDrawn = false;
      return ++lastId;
    },
    exit() {
      exit({ kind: 'returned' });
      throw DEAD;
    },
    refuse(what, where = recorder.where(DEAD)) {
      end(refusalEnd(what, where));
      throw DEAD;
    },
  };

  function runAgainAfter(needed: Promise<unknown>): never {
    loading ??= needed;
    halt();
    throw DEAD;
  }

  function builtinsFrom(path: string): Program {
    let found: Program | Promise<unknown>;
    try {
      found = host.builtinsFrom?.(path) ?? {};
    } catch (thrown) {
      // The program must not be able to catch the host's own error.
      found = Promise.reject(thrown);
      found.catch(() => {});
    }
    return found instanceof Promise ? runAgainAfter(found) : found;
  }

  function ask(request: Request): Answer {
    if (dead) throw DEAD;
    if (request.kind === 'sync' || request.kind === 'sleep') system.hasDrawn = false;
    const by = 'call' in request || 'delay' in request ? recorder.owner() : undefined;
    if (by !== undefined && 'id' in request) owners.set(request.id, by);
    const answer = kernel(by === undefined ? request : Object.assign({ by }, request));
    if (dead) throw DEAD;
    return answer;
  }

  function halt(): void {
    dead = true;
    recorder.halt();
    buffer.release();
  }

  function end(how: End): void {
    if (!dead) kernel({ kind: 'end', end: how });
  }

  function start(): void {
    const [modules, entry] = modulesOf(identity) ?? system.refuse(`Compiling ${identity.file}`);
    const environment = createEnvironment(system, buffer, dates);
    const { compileRequest } = host;
    process = environment.process;
    loader = createLoader(modules, entry, {
      ...environment,
      probes: recorder.probes,
      builtinsFrom,
      compileRequest,
    });
    loader.start(
      (exports) => {
        evaluated = true;
        loaded?.(exports());
      },
      (thrown) => {
        evaluated = true;
        uncaught(thrown, modules[entry].format === 'module' ? REJECTION : undefined);
      },
    );
    // Node runs an ES module's body as a microtask, so there the other microtasks come first.
    if (modules[entry].format === 'commonjs') runTicks();
  }

  function makeFunction(source: string): unknown {
    if (!host.compile) noCodeFromText('Function');
    try {
      return loader.functionIn(host.compile(FUNCTION_PATH, `return ${source}`));
    } catch (error) {
      throw error instanceof EngineError ? new SyntaxError(error.message) : error;
    }
  }

  function runTicks(): void {
    while (system.ticks.length > 0) for (const tick of system.ticks.splice(0)) guard(tick);
  }

  async function runUntilIdle(): Promise<void> {
    for (await host.drain(); system.ticks.length + rejections.size > 0; await host.drain()) {
      if (system.ticks.length > 0) runTicks();
      else {
        const unhandled = [...rejections];
        rejections.clear();
        for (const [promise, reason] of unhandled) {
          if (!emit(REJECTION, reason, promise)) uncaught(reason, REJECTION);
        }
      }
    }
  }

  async function handle({ id, answer }: Event): Promise<void> {
    options.heartbeat?.();
    const resume = system.waits.get(id)!;
    system.waits.delete(id);
    system.holding.delete(id);
    recorder.workFor(owners.get(id));
    owners.delete(id);
    guard(() => resume(answer));
    if (id !== START) runTicks();
    await runUntilIdle();
    if (system.holding.size > 0 || loaded) return;
    if (emit('beforeExit', ending.exitCode ?? 0)) await runUntilIdle();
    if (system.holding.size > 0) return;
    const listened = process()?.listenerCount('exit') || Object.hasOwn(process() ?? {}, 'emit');
    exit(evaluated ? { kind: 'returned' } : { kind: 'stuck' });
    // What a listener left behind must not be blamed on the next process.
    if (listened) await runUntilIdle();
  }

  const { steps, skip, renewLimits, recorded, captured } = recorder;
  return {
    async react(event, serve) {
      kernel = serve;
      await takeTurn(host, () => {
        buffer.take();
        useDates(dates);
        useTimeZone(() => (process() ?? identity).env?.TZ);
        const untame = tameFunctions(makeFunction);
        return handle(event).finally(untame);
      });
      if (loading) return loading.then(() => 'again' as const);
    },
    halt,
    steps,
    skip,
    renewLimits,
    recorded,
    captured,
  };
}
