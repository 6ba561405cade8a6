// Runs one Python process. Each of its requests blocks, so it runs in one go until it is halted.

import { exitEnd, limitError, refusalEnd, type Where } from '../machine/ends.ts';
import type { Answer, Identity, Kernel, Request } from '../machine/protocol.ts';
import type { ProcessSteps, Runner, StartOptions } from '../machine/runtime.ts';
import { EngineError, type Problem } from '../trace/problem.ts';
import type { End } from '../trace/trace.ts';
import type { Page } from '../trace/values.ts';
import { isRepeated, keepHeadStart, type Exchange } from './head-start.ts';
import type { Interpreter } from './interpreter.ts';
import { MESSAGES, receiveAbout } from './messages.ts';
import type { Program } from './program.ts';
import type { Calls, Host } from './seam/system.ts';
import { withoutAddresses } from './seam/volumes.ts';

/** The process calls its module's `rule`. Without an outcome, it only looks for one. */
export interface Judging {
  hasOutcome: boolean;
  /** Takes the messages that only a rule sends. */
  messages: Calls;
}

export interface PythonRunner extends Runner {
  /** `react`, which has no need to wait. */
  run(kernel: Kernel): void | 'again';
}

const CONSTANTS = { null: 'None', true: 'True', false: 'False' };
const HEARTBEAT_MS = 100;
const OVERFLOW =
  'Stopped at the limit on calls that are nested through built-in functions, such as repr or functools.cache.';

/** Thrown through the interpreter, so that none of a dead process's code runs. */
const HALT = Symbol('halt');
/** Once C's stack is this deep, the host's may have too little left for the machine. */
const DEEP_STACK = 20_000;
/** Arguments of a call, which take about 100 kB of the host's stack. */
const SPARE_STACK = Array<number>(12_000).fill(0);

export function parsed<Data>(json: Uint8Array): Data {
  return JSON.parse(new TextDecoder().decode(json));
}

function isOverflow(thrown: unknown): boolean {
  return thrown instanceof Error && /call stack|too much recursion/.test(thrown.message);
}

function pageOf(result: Uint8Array): Omit<Page, 'disk'> {
  const { mismatchAt, frames, ...page } = parsed<Page & { mismatchAt: number | null }>(result);
  if (mismatchAt === null) return { ...page, frames: new Map(frames), constants: CONSTANTS };
  const message = `The program took another path at step ${mismatchAt} when it ran again, so its values cannot be shown.`;
  throw new EngineError('mismatch', message);
}

/** The number of steps, and then the four arrays. */
function stepsOf(result: Uint8Array): ProcessSteps {
  const words = new Uint32Array(result.buffer);
  const steps = words[0];
  const frames = 1 + 2 * steps;
  const middle = (frames + words.length) / 2;
  return {
    site: words.slice(1, 1 + steps),
    frame: words.slice(1 + steps, frames),
    caller: words.slice(frames, middle),
    callSite: words.slice(middle),
  };
}

export function createRunner(
  { cpython, tried, load }: Interpreter,
  program: Program,
  identity: Identity,
  { record, capture, heartbeat }: StartOptions,
  judging?: Judging,
): PythonRunner {
  let steps = 0;
  /** Steps of other processes that the bridge has yet to hear of. */
  let skipped = 0;
  let isHalted = false;
  let lacks: string | undefined;
  let result: Uint8Array;
  let beatAt = 0;
  /** While a head start is being made. */
  let exchanges: Exchange[] | undefined;

  function takeSkipped(): number {
    const count = skipped;
    [steps, skipped] = [steps + count, 0];
    return count;
  }

  function beat(): void {
    if (!heartbeat || Math.abs(Date.now() - beatAt) < HEARTBEAT_MS) return;
    beatAt = Date.now();
    heartbeat();
  }

  function hostOver(kernel: Kernel): Host & { ask(request: Request, taken?: number): Answer } {
    function ask(request: Request, taken = cpython.steps()): Answer {
      if (isHalted) throw HALT;
      if (cpython.stackUsed() > DEEP_STACK) Math.max(...SPARE_STACK);
      steps = taken;
      beat();
      const answer = kernel(request);
      if (skipped) cpython.call('skip', takeSkipped());
      if (isHalted || request.kind === 'end') throw HALT;
      exchanges?.push({ request, answer, steps });
      return answer;
    }
    const end = (how: End): never => ask({ kind: 'end', end: how }) as never;
    const where = (): Where => parsed(cpython.call('where'));
    const stop = ({ problem }: EngineError): never =>
      end({ kind: 'limit', error: { ...problem, ...where() } });

    const messages: Calls = {
      ...MESSAGES,
      ...judging?.messages,
      exit: (_, exitCode: number) => end(exitEnd(exitCode)),
      throw(_, error: Problem, exitCode: number) {
        const message = withoutAddresses(error.message);
        end({ kind: 'threw', error: { ...error, message }, exitCode });
      },
      limit: () => stop(limitError('steps')),
      // It is imported with no process running, so that every process finds it the same.
      needs(_, name: string) {
        if (tried.has(name)) return;
        lacks = name;
        throw HALT;
      },
    };
    return {
      identity,
      library: program.library,
      ask,
      receive: (system, kind, args, data) =>
        messages[kind] ? messages[kind](system, ...args) : receiveAbout(program, kind, args, data),
      refuse: (what) => end(refusalEnd(what, where())),
      stopAtLimit: (message) => stop(new EngineError('limit', message)),
      beat,
    };
  }

  function untilHalted(work: () => void, host: Host): void {
    try {
      work();
    } catch (thrown) {
      if (isOverflow(thrown)) untilHalted(() => host.stopAtLimit(OVERFLOW), host);
      else if (thrown !== HALT) throw thrown;
    }
  }

  /** Brings the process to the end of its first imports. Gives false if it must start again. */
  function begin(host: ReturnType<typeof hostOver>, job: object): boolean {
    // A state from before the library last grew would lack a module.
    const key = JSON.stringify([job, tried.size]);
    const known = program.headStarts.get(key);
    if (known && !known.hasMisled) {
      cpython.reset(host, known.restore);
      known.hasMisled = !isRepeated(known, host.ask);
      return !known.hasMisled;
    }
    if (known) known.hasMisled = false;
    else if (!record && !capture) exchanges = [];
    cpython.reset(host);
    cpython.call('begin', job);
    const restore = exchanges && cpython.save();
    if (restore) keepHeadStart(program.headStarts, key, { restore, exchanges: exchanges! });
    exchanges = undefined;
    return true;
  }

  function run(kernel: Kernel): void | 'again' {
    const wanted = capture && { ...capture, sites: [...capture.sites] };
    const job = { ...program.jobOf(identity), record, capture: wanted, rule: judging?.hasOutcome };
    const host = hostOver(kernel);
    let isMisled = false;
    heartbeat?.();
    untilHalted(() => {
      isMisled = !begin(host, { ...job, skipped: takeSkipped() });
      if (!isMisled) cpython.call('run');
    }, host);
    isHalted = true;
    if (lacks) load(lacks, beat);
    if (lacks || isMisled) return 'again';
    if (record || capture) result = cpython.call('result');
  }

  return {
    run,
    react: async (_, kernel) => run(kernel),
    steps: () => steps + skipped,
    halt: () => void (isHalted = true),
    skip: (count) => void (skipped += count),
    recorded: () => stepsOf(result),
    captured: () => pageOf(result),
  };
}
