// Runs the code of one process: its event loop, and the ways in which it ends by itself.

import { toProblem } from '../../trace/problem.ts';
import type { Program } from '../program.ts';
import type { Recorder } from '../record/recorder.ts';
import type { End } from '../../trace/trace.ts';
import { refusalEnd } from '../../machine/ends.ts';
import type { Host } from '../host/host.ts';
import { runModule } from '../modules/link.ts';
import { START } from '../../machine/protocol.ts';
import type { Answer, Identity, Kernel, Request, Runner } from '../../machine/protocol.ts';
import { rejections } from '../host/turns.ts';
import { createEnvironment } from './environment.ts';
import { locationOf } from './process-object.ts';
import type { System } from './system.ts';

/** Unwinds the code of a process that is dead. */
const DEAD = Symbol('dead');

/** The path of the program's module that was compiled from this text. */
export function moduleOf(program: Program, source: string): string | undefined {
  return Object.keys(program).find((path) => program[path].source === source);
}

/** `loaded` gets the exports of the entry module. */
export function createRunner(
  program: Program,
  recorder: Recorder,
  host: Host,
  identity: Identity,
  loaded?: (exports: object) => void,
): Runner {
  const counts = new Map<string, number>();
  const attached = recorder.attach(identity.index, (error) => end({ kind: 'limit', error }));
  let kernel: Kernel;
  /** The clock stands still between two events. */
  let now: Answer;
  let lastId = START;
  let dead = false;
  let exiting = false;
  let evaluated = false;

  const system: System = {
    identity,
    host,
    waits: new Map([[START, start]]),
    holding: new Set(),
    ticks: [],
    listeners: new Map(),
    ask,
    guard,
    clock: () => ask({ kind: 'clock' }) as number,
    number(op) {
      const nth = (counts.get(op) ?? 0) + 1;
      counts.set(op, nth);
      return { id: ++lastId, nth };
    },
    exit() {
      exit({ kind: 'returned' });
      throw DEAD;
    },
    refuse(what, where = attached.where(DEAD)) {
      end(refusalEnd(what, where));
      throw DEAD;
    },
  };

  function ask(request: Request): Answer {
    if (dead) throw DEAD;
    const answer = request.kind === 'clock' ? (now ??= kernel(request)) : kernel(request);
    if (dead) throw DEAD;
    return answer;
  }

  function end(how: End): void {
    if (!dead) kernel({ kind: 'end', end: how });
  }

  function guard(callback: () => void): void {
    try {
      if (!dead) callback();
    } catch (thrown) {
      uncaught(thrown);
    }
  }

  /** False if nothing listens. */
  function emit(event: string, ...values: unknown[]): boolean {
    const listeners = system.listeners.get(event) ?? [];
    for (const listener of listeners) {
      try {
        if (!dead) listener(...values);
      } catch (thrown) {
        if (event === 'uncaughtException') crash(thrown);
        else uncaught(thrown);
      }
    }
    return listeners.length > 0;
  }

  function uncaught(thrown: unknown): void {
    if (!emit('uncaughtException', thrown)) crash(thrown);
  }

  function crash(thrown: unknown): void {
    if (dead) return;
    system.exitCode = 1;
    exit({ kind: 'threw', error: { ...attached.where(thrown), ...describe(thrown) }, exitCode: 1 });
  }

  function exit(how: End): void {
    if (!exiting) {
      exiting = true;
      emit('exit', system.exitCode ?? (how.kind === 'stuck' ? 13 : 0));
    }
    const exitCode = (system.exitCode ?? 0) & 255;
    if (how.kind !== 'returned' || exitCode === 0) return end(how);
    const error = { name: 'Exit', code: 'exit', message: `Exited with code ${exitCode}.` };
    end({ kind: 'threw', error, exitCode });
  }

  function start(): void {
    const { file, source } = identity;
    const known = source === undefined ? file : moduleOf(program, source);
    if (!known && !host.compile) system.refuse(`Compiling ${file}`);
    const modules = known ? program : { ...program, ...host.compile!(file, source!) };
    const { probes } = attached;
    const url = (path: string): string =>
      `file://${locationOf(path).replace(/[^/]+/g, encodeURIComponent)}`;
    runModule(
      modules,
      known ?? file,
      { ...createEnvironment(system), probes, url, refuse: system.refuse },
      (exports) => {
        evaluated = true;
        loaded?.(exports);
      },
      (thrown) => {
        evaluated = true;
        uncaught(thrown);
      },
    );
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
          if (!emit('unhandledRejection', reason, promise)) uncaught(reason);
        }
      }
    }
  }

  return {
    async react(id, answer, serve) {
      kernel = serve;
      now = undefined;
      const resume = system.waits.get(id)!;
      system.waits.delete(id);
      system.holding.delete(id);
      guard(() => resume(answer));
      // Node runs a module's body as a microtask, so there the other microtasks come first.
      if (id !== START) runTicks();
      await runUntilIdle();
      if (system.holding.size > 0) return;
      if (emit('beforeExit', system.exitCode ?? 0)) await runUntilIdle();
      if (system.holding.size > 0) return;
      const listened = system.listeners.has('exit');
      exit({ kind: evaluated ? 'returned' : 'stuck' });
      // What a listener left behind must not be blamed on the next process.
      if (listened) await runUntilIdle();
    },
    halt() {
      dead = true;
      attached.halt();
    },
  };
}

/** A program can throw a value that has no text, such as an object without a prototype. */
function describe(thrown: unknown): ReturnType<typeof toProblem> {
  try {
    return toProblem(thrown);
  } catch {
    return { name: 'Error', message: 'A value that cannot be shown was thrown.' };
  }
}
