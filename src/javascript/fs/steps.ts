// An operation is written once, as a generator of disk calls, and run with or without waiting.

import type { DiskCall, Gate, Reply, Results } from '../../machine/disk/calls.ts';
import { codeOf, errorOf, systemError } from '../../machine/disk/errors.ts';

export type Steps<Result> = Generator<DiskCall, Result, Reply>;

/** Any operation. Its arguments come from the program, so it checks them itself. */
export type Operation = (...args: unknown[]) => Steps<unknown>;

type ResultOf<Op> = Op extends keyof Results ? Results[Op] : undefined;

/** Thrown by an operation that is asked for something that the machine does not offer. */
export class NotOffered extends Error {}

export function* ask<const Call extends DiskCall>(call: Call): Steps<ResultOf<Call['op']>> {
  const reply = yield call;
  if ('error' in reply) throw errorOf(call, reply);
  return reply.result as ResultOf<Call['op']>;
}

/** Gives nothing in place of failing with this code. */
export function* unless<Result>(code: string, steps: Steps<Result>): Steps<Result | undefined> {
  try {
    return yield* steps;
  } catch (error) {
    if (codeOf(error) !== code) throw error;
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

export function runSync<Result>(gate: Gate, steps: Steps<Result>): Result {
  let next = steps.next();
  while (!next.done) next = steps.next(gate.callSync(next.value));
  return next.value;
}

/** Makes the first call at once. `first` is given by a caller that has already taken that step. */
export async function runAsync<Result>(
  gate: Gate,
  steps: Steps<Result>,
  first?: IteratorResult<DiskCall, Result>,
): Promise<Result> {
  let next = first ?? steps.next();
  while (!next.done) next = steps.next(await gate.call(next.value));
  return next.value;
}
