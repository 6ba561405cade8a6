// A process is its history: the events that it has had, and what it asked for after each. Its code
// runs only to extend a history. To make it wait in a synchronous call, the code is abandoned, and
// later run again from its start.

import { LIMITS } from '../trace/limits.ts';
import { EngineError } from '../trace/problem.ts';
import { withOwnClock } from './own-clock.ts';
import { ANSWER, answerTo, isQuestion } from './protocol.ts';
import type { Event, Identity, Kernel, Request } from './protocol.ts';
import type { Runner, Runtime, StartOptions } from './runtime.ts';

export interface History {
  /** Equal for processes that are in the same state. */
  id: number;
  identity: Identity;
  /** Nothing for a process that has not started. */
  before?: History;
  /** The last thing that happened to the process. */
  event: Event;
  /** What it did next, until it was idle or asked a question. */
  requests: Request[];
  /** How many steps it had taken at each request, and then at the end. */
  steps: number[];
  /** The known histories that go on from this one, by their event's key. */
  after?: Map<number, History>;
}

export interface HistoryOptions extends Pick<StartOptions, 'heartbeat'> {
  /** The same number for equal data. Without it, no history is expected to come twice. */
  numberOf?: (value: unknown) => number;
  /** Whether to keep the steps of this process. */
  records?: (identity: Identity) => boolean;
  onStart?: (identity: Identity, runner: Runner) => void;
}

/**
 * Running code is kept for this many histories, so that the next event can carry it on. Each holds
 * a whole heap of unknown size, and a search seldom comes back to an older one.
 */
const MOST_IDLE = 2 * LIMITS.processes;

/** All that is known of a program's processes. */
export class Histories {
  /** How often a process has really been started, and how many histories there are. */
  starts = 0;
  count = 0;
  readonly #runtime: Runtime;
  readonly #options: HistoryOptions;
  readonly #roots = new Map<string, History>();
  readonly #idle = new Map<History, Runner>();

  constructor(runtime: Runtime, options: HistoryOptions) {
    this.#runtime = runtime;
    this.#options = options;
  }

  rootOf(identity: Identity): History {
    const key = JSON.stringify(identity);
    if (!this.#roots.has(key)) this.#roots.set(key, this.#create(identity, { id: ANSWER }));
    return this.#roots.get(key)!;
  }

  known(history: History, event: Event): History | undefined {
    return history.after?.get(this.#keyOf(event));
  }

  /**
   * Runs the code to learn what it does after this event, and tells `learned`. That returns the
   * process's next event if it has the next move, so that its code can go straight on.
   */
  async extend(
    from: History,
    event: Event,
    learned: (history: History) => Event | undefined,
  ): Promise<void> {
    let now: History | undefined = this.#create(from.identity, event, from);
    let runner = this.#idle.get(from);
    this.#idle.delete(from);
    let printed = 0;
    let pending = 0;
    let failure: { thrown: unknown } | undefined;

    const finish = (history: History): void => {
      history.steps.push(runner!.steps());
      if (this.#options.numberOf) {
        (history.before!.after ??= new Map()).set(this.#keyOf(history.event), history);
      }
      const next = learned(history);
      now = next && this.#create(history.identity, next, history);
      printed = pending = 0;
    };

    const kernel: Kernel = (request) => {
      const history = now!;
      history.requests.push(request);
      history.steps.push(runner!.steps());
      if (request.kind === 'print') printed += request.text.length;
      else if ('id' in request) pending += request.kind === 'clear' ? -1 : 1;
      // The machine will end the run at one of these requests, so the rest is not needed.
      const isRunaway =
        printed > LIMITS.output ||
        pending > LIMITS.moves ||
        history.requests.length > MOST_REQUESTS;
      if (!isQuestion(request) && !isRunaway) return;
      try {
        finish(history);
      } catch (thrown) {
        // The program must not be able to catch the machine's own error.
        [failure, now] = [{ thrown }, undefined];
      }
      if (now) return answerTo(request, now.event);
      runner!.halt();
    };

    while (now) {
      const first: History = now;
      const events = runner ? [first] : lineOf(first);
      runner ??= this.#start(first.identity);
      if ((await replay(runner, events, kernel)) === 'again') {
        now &&= this.#create(now.identity, now.event, now.before);
        runner = undefined;
      } else if (now) {
        const idle: History = now;
        finish(idle);
        if (!now) this.#keep(idle, runner);
      }
    }
    if (failure) throw failure.thrown;
  }

  #create(identity: Identity, event: Event, before?: History): History {
    return { id: this.count++, identity, before, event, requests: [], steps: [], after: undefined };
  }

  #keyOf({ id, answer }: Event): number {
    return this.#options.numberOf!(answer) * 2 ** 24 + id;
  }

  #start(identity: Identity): Runner {
    const { records, heartbeat, onStart } = this.#options;
    const runner = this.#runtime.start(identity, { record: records?.(identity), heartbeat });
    this.starts++;
    onStart?.(identity, runner);
    return runner;
  }

  #keep(history: History, runner: Runner): void {
    this.#idle.set(history, runner);
    if (this.#idle.size > MOST_IDLE) this.#idle.delete(this.#idle.keys().next().value!);
  }
}

/** A turn can go on for ever within the other limits, as by setting and clearing a timer. */
export const MOST_REQUESTS = LIMITS.output + 2 * LIMITS.moves;

/** The histories that led here, from the start of the process. */
function lineOf(last: History): History[] {
  const line: History[] = [];
  for (let history = last; history.before; history = history.before) line.push(history);
  return line.reverse();
}

/**
 * Gives the runner the event of each history in turn, and checks that it does what it did before.
 * What it does after the last event goes to `kernel`. `between` is called before each later event.
 */
export async function replay(
  runner: Runner,
  line: History[],
  kernel: Kernel,
  between?: (index: number) => void,
): Promise<void | 'again'> {
  let at = 0;
  let made = 0;
  let hasStrayed = false;

  function goOn(): Event {
    hasStrayed ||= made < line[at].requests.length;
    made = 0;
    between?.(at + 1);
    return line[++at].event;
  }

  const checking: Kernel = (request) => {
    if (at === line.length - 1) return kernel(request);
    hasStrayed ||= gistOf(request) !== gistOf(line[at].requests[made++]);
    if (hasStrayed) return void runner.halt();
    return isQuestion(request) ? answerTo(request, goOn()) : undefined;
  };

  for (let event = line[0].event; !hasStrayed; event = goOn()) {
    const own = withOwnClock(checking);
    if (await runner.react(event, own.kernel)) return 'again';
    own.settle();
    if (at === line.length - 1 && !hasStrayed) return;
  }
  const { file } = line[0].identity;
  const message = `${file} did something else when it was run again in the same way. Does it change a built-in object?`;
  throw new EngineError('mismatch', message, { file });
}

function gistOf(request?: Request): string | undefined {
  if (request && 'call' in request) return request.call.op + request.call.path;
  return request?.kind === 'print' ? request.text : request?.kind;
}
