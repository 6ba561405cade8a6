// An operation is written once, as a generator of disk calls, and run with or without waiting.

import type { DiskCall, Reply, Results, Success } from '../../machine/disk/calls.ts';
import { codeOf, errorOf, nodeError, systemError } from './errors.ts';
import type { Gate } from './gate.ts';

/** Besides the disk, an operation can wait for what the program gave it, or for some time. */
type Step = DiskCall | { op: 'await'; value: unknown } | { op: 'sleep'; ms: number };

export type Steps<Result> = Generator<Step, Result, unknown>;

/** Any operation. Its arguments come from the program, so it checks them itself. */
export type Operation = (...args: unknown[]) => Steps<unknown>;

type ResultOf<Op> = Op extends keyof Results ? Results[Op] : undefined;

/** Thrown by an operation that is asked for something that the machine does not offer. */
export class NotOffered extends Error {}

export function* succeed(call: DiskCall): Steps<Success> {
  const reply = (yield call) as Reply;
  if ('error' in reply) throw errorOf(call, reply);
  return reply;
}

export function* ask<const Call extends DiskCall>(call: Call): Steps<ResultOf<Call['op']>> {
  return (yield* succeed(call)).result as ResultOf<Call['op']>;
}

export function* awaited<Value>(value: Value): Steps<Awaited<Value>> {
  return (yield { op: 'await', value }) as Awaited<Value>;
}

/** Gives nothing in place of failing with this code. */
export function* unless<Result>(code: string, steps: Steps<Result>): Steps<Result | undefined> {
  try {
    return yield* steps;
  } catch (error) {
    if (codeOf(error) !== code) throw error;
  }
}

/** Gives nothing in place of any failure of the disk. */
export function* ifPossible<Result>(steps: Steps<Result>): Steps<Result | undefined> {
  try {
    return yield* steps;
  } catch (error) {
    if (!codeOf(error)) throw error;
  }
}

/** Fails as the one system call that Node names for all of these steps. */
export function* reportedAs<Result>(
  steps: Steps<Result>,
  ...call: [syscall: string, path: string, dest?: string]
): Steps<Result> {
  try {
    return yield* steps;
  } catch (error) {
    const code = codeOf(error);
    throw code ? systemError(code, ...call) : error;
  }
}

/** Turns what an operation does not offer into the machine's refusal, under the operation's name. */
export function* orRefuse<Result>(
  gate: Gate,
  name: string,
  start: () => Steps<Result>,
): Steps<Result> {
  try {
    return yield* start();
  } catch (error) {
    if (error instanceof NotOffered) gate.refuse(`${name} with ${error.message}`);
    throw error;
  }
}

/** A synchronous operation does not sleep, since no timer could end its sleep. */
export function runSync<Result>(gate: Gate, steps: Steps<Result>): Result {
  let next = steps.next();
  while (!next.done) {
    const step = next.value;
    if (step.op === 'sleep') next = steps.next();
    else if (step.op !== 'await') next = steps.next(gate.callSync(step));
    else if (!(step.value instanceof Promise)) next = steps.next(step.value);
    else
      next = steps.throw(nodeError('ERR_INVALID_RETURN_VALUE', 'Expected a value, not a promise'));
  }
  return next.value;
}

function waitFor(gate: Gate, step: Step): unknown {
  if (step.op === 'await') return step.value;
  if (step.op !== 'sleep') return gate.call(step);
  const timers = gate.builtin?.('timers/promises') as
    { setTimeout(ms: number): unknown } | undefined;
  return timers?.setTimeout(step.ms);
}

/** Makes the first call at once. `first` is given by a caller that has already taken that step. */
export async function runAsync<Result>(
  gate: Gate,
  steps: Steps<Result>,
  first?: IteratorResult<Step, Result>,
): Promise<Result> {
  let next = first ?? steps.next();
  while (!next.done) {
    const waiting = waitFor(gate, next.value);
    let answer: unknown;
    try {
      answer = await waiting;
    } catch (error) {
      next = steps.throw(error);
      continue;
    }
    next = steps.next(answer);
  }
  return next.value;
}
