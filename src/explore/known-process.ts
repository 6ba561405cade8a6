// A process is a function of the events and answers that it gets. So the search remembers what it
// asked after each history, and runs its code only for a history that is new.

import { createCounter } from '../machine/boot.ts';
import type { Host } from '../javascript/host/host.ts';
import { createRunner } from '../javascript/process/runner.ts';
import type { Answer, Identity, Kernel, Request, Runner } from '../machine/protocol.ts';
import { takeTurn } from '../javascript/host/turns.ts';
import { EngineError } from '../trace/problem.ts';
import type { Program } from '../javascript/program.ts';
import type { Recorder } from '../javascript/record/recorder.ts';
import { COST, type Ledger } from './ledger.ts';

/** In place of an event: the answer to the question that the process has just asked. */
const ANSWER = -1;

interface History {
  id: number;
  before?: History;
  /** The last thing that happened to the process. */
  event: number;
  answer: Answer;
  /** What it did next, until it was idle or asked a question. */
  requests: Request[];
  after?: Map<number, History>;
  /** A real process that stands here. The first new event carries it on. */
  live?: Live;
}

interface Live {
  runner: Runner;
  counter: Recorder;
}

export interface Library {
  program: Program;
  host: Host;
  ledger: Ledger;
  roots: Map<number, History>;
  histories: number;
  /** By process: the most steps that it took in any history. */
  mostSteps: number[];
  /** Some process has asked whether a process lives, and been told that it does. */
  askedAlive?: boolean;
}

export function createLibrary(program: Program, host: Host, ledger: Ledger): Library {
  return { program, host, ledger, roots: new Map(), histories: 0, mostSteps: [] };
}

function isQuestion(request?: Request): boolean {
  return request?.kind === 'sync' || request?.kind === 'clock' || request?.kind === 'alive';
}

export class KnownProcess implements Runner {
  readonly #library: Library;
  readonly #identity: Identity;
  #history: History;
  #running?: Runner;
  #halted = false;

  constructor(library: Library, identity: Identity, history?: History) {
    this.#library = library;
    this.#identity = identity;
    this.#history = history ?? rootOf(library, identity);
  }

  /** Equal for processes that are in the same state. */
  get id(): number {
    return this.#history.id;
  }

  fork(): KnownProcess {
    return new KnownProcess(this.#library, this.#identity, this.#history);
  }

  halt(): void {
    this.#halted = true;
    this.#running?.halt();
  }

  react(event: number, answer: Answer, kernel: Kernel): Promise<void> | void {
    for (; ; event = ANSWER) {
      const known = this.#history.after?.get(this.#edge(event, answer));
      if (!known) return takeTurn(this.#library.host, () => this.#learn(event, answer, kernel));
      this.#history = known;
      for (const request of known.requests) {
        answer = kernel(request);
        if (this.#halted) return;
      }
      if (!isQuestion(known.requests.at(-1))) return;
    }
  }

  #edge(event: number, answer: Answer): number {
    return this.#library.ledger.numberOf(answer) * 2 ** 24 + event;
  }

  #extend(event: number, answer: Answer): void {
    const before = this.#history;
    this.#history = { id: this.#library.histories++, before, event, answer, requests: [] };
    (before.after ??= new Map()).set(this.#edge(event, answer), this.#history);
  }

  #start(): Live {
    const { program, host, ledger } = this.#library;
    const counter = createCounter(program, host);
    ledger.runs++;
    ledger.work += COST.run;
    return { counter, runner: createRunner(program, counter, host, this.#identity) };
  }

  /** Brings a real process to this history, and writes down what it does next. */
  async #learn(event: number, answer: Answer, kernel: Kernel): Promise<void> {
    const { ledger, mostSteps } = this.#library;
    const from = this.#history;
    this.#extend(event, answer);
    const toCome = [this.#history];
    if (!from.live) for (let past = from; past.before; past = past.before) toCome.push(past);
    const live = from.live ?? this.#start();
    const { runner, counter } = live;
    from.live = undefined;
    this.#running = runner;
    ledger.work += toCome.length * COST.event - counter.count * COST.step;

    let expected: Request[] = [];
    let strayed = false;
    function next(): History {
      strayed ||= expected.length > 0;
      expected = toCome.at(-1)!.requests.toReversed();
      return toCome.pop()!;
    }
    const serve: Kernel = (request) => {
      if (toCome.length > 0) {
        strayed ||= !isAlike(request, expected.pop());
        if (strayed) return void runner.halt();
        return isQuestion(request) ? next().answer : undefined;
      }
      this.#history.requests.push(request);
      ledger.timeSeen ||= request.kind === 'clock';
      const reply = kernel(request);
      if (request.kind === 'alive' && reply) this.#library.askedAlive = true;
      if (isQuestion(request) && !this.#halted) this.#extend(ANSWER, reply);
      return reply;
    };
    while (toCome.length > 0 && !strayed) {
      const history = next();
      await runner.react(history.event, history.answer, serve);
    }
    if (strayed) throw strayError(this.#identity);

    const { index } = this.#identity;
    mostSteps[index] = Math.max(mostSteps[index] ?? 0, counter.count);
    ledger.work += counter.count * COST.step;
    this.#running = undefined;
    const reached = this.#history;
    if (!this.#halted) reached.live = live;
    else if (reached.requests.at(-1)?.kind === 'print') {
      // The limit on output cut it off, so what it does here is still not known.
      reached.before!.after!.delete(this.#edge(reached.event, reached.answer));
    }
  }
}

function rootOf(library: Library, identity: Identity): History {
  const number = library.ledger.numberOf(identity);
  if (!library.roots.has(number)) {
    const root = { id: library.histories++, event: ANSWER, answer: undefined, requests: [] };
    library.roots.set(number, root);
  }
  return library.roots.get(number)!;
}

function isAlike(request: Request, recorded?: Request): boolean {
  const gist = (of?: Request): unknown =>
    of && ('call' in of ? of.call.op + of.call.path : 'text' in of ? of.text : of.kind);
  return gist(request) === gist(recorded);
}

function strayError({ file }: Identity): EngineError {
  const message =
    `${file} did something else when it was run again in the same way, so it cannot be ` +
    'searched. Does it change a built-in object?';
  return new EngineError('mismatch', message, { file });
}
