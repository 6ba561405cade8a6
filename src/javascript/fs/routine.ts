// An operation is written once, as a generator of disk calls, and run with or without waiting.

import type { DiskCall, Reply, Results, Success } from '../../machine/disk/calls.ts';
import { codeOf, errorOf, nodeError, systemError } from './errors.ts';
import type { Gate } from './gate.ts';

/** Besides the disk, an operation can wait for what the program gave it, or for some time. */
type Pause = DiskCall | { op: 'await'; value: unknown } | { op: 'sleep'; ms: number };

export type Routine<Result> = Generator<Pause, Result, unknown>;

/** Any operation. Its arguments come from the program, so it checks them itself. */
export type Operation = (...args: unknown[]) => Routine<unknown>;

type ResultOf<Op> = Op extends keyof Results ? Results[Op] : undefined;

/** Thrown by an operation that is asked for something that the machine does not offer. */
export class NotOffered extends Error {}

export function* succeed(call: DiskCall): Routine<Success> {
  const reply = (yield call) as Reply;
  if ('error' in reply) throw errorOf(call, reply);
  return reply;
}

export function* ask<const Call extends DiskCall>(call: Call): Routine<ResultOf<Call['op']>> {
  return (yield* succeed(call)).result as ResultOf<Call['op']>;
}

export function* awaited<Value>(value: Value): Routine<Awaited<Value>> {
  return (yield { op: 'await', value }) as Awaited<Value>;
}

/** Gives nothing in place of failing with this code. */
export function* unless<Result>(
  code: string,
  routine: Routine<Result>,
): Routine<Result | undefined> {
  try {
    return yield* routine;
  } catch (error) {
    if (codeOf(error) !== code) throw error;
  }
}

/** Gives nothing in place of any failure of the disk. */
export function* ifPossible<Result>(routine: Routine<Result>): Routine<Result | undefined> {
  try {
    return yield* routine;
  } catch (error) {
    if (!codeOf(error)) throw error;
  }
}

/** Fails as the one system call that Node names for the whole routine. */
export function* reportedAs<Result>(
  routine: Routine<Result>,
  ...call: [syscall: string, path: string, dest?: string]
): Routine<Result> {
  try {
    return yield* routine;
  } catch (error) {
    const code = codeOf(error);
    throw code ? systemError(code, ...call) : error;
  }
}

/** Turns what an operation does not offer into the machine's refusal, under the operation's name. */
export function* orRefuse<Result>(
  gate: Gate,
  name: string,
  start: () => Routine<Result>,
): Routine<Result> {
  try {
    return yield* start();
  } catch (error) {
    if (error instanceof NotOffered) gate.refuse(`${name} with ${error.message}`);
    throw error;
  }
}

/** A synchronous operation does not sleep, since no timer could end its sleep. */
export function runSync<Result>(gate: Gate, routine: Routine<Result>): Result {
  let next = routine.next();
  while (!next.done) {
    const pause = next.value;
    if (pause.op === 'sleep') next = routine.next();
    else if (pause.op !== 'await') next = routine.next(gate.callSync(pause));
    else if (!(pause.value instanceof Promise)) next = routine.next(pause.value);
    else
      next = routine.throw(
        nodeError('ERR_INVALID_RETURN_VALUE', 'Expected a value, not a promise'),
      );
  }
  return next.value;
}

function waitFor(gate: Gate, pause: Pause): unknown {
  if (pause.op === 'await') return pause.value;
  if (pause.op !== 'sleep') return gate.call(pause);
  const timers = gate.builtin?.('timers/promises') as
    { setTimeout(ms: number): unknown } | undefined;
  return timers?.setTimeout(pause.ms);
}

/** Makes the first call at once. `first` is given by a caller that has already run the routine up to it. */
export async function runAsync<Result>(
  gate: Gate,
  routine: Routine<Result>,
  first?: IteratorResult<Pause, Result>,
): Promise<Result> {
  let next = first ?? routine.next();
  while (!next.done) {
    const waiting = waitFor(gate, next.value);
    let answer: unknown;
    try {
      answer = await waiting;
    } catch (error) {
      next = routine.throw(error);
      continue;
    }
    next = routine.next(answer);
  }
  return next.value;
}
