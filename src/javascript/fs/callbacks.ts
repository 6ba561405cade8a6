// The callback form of an operation, and what util.promisify makes of the unusual ones.

import { checkCallback } from '../builtins/internal/errors.ts';
import { codeOf } from './errors.ts';
import type { Gate } from './gate.ts';
import { runAsync } from './routine.ts';
import type { Operation } from './routine.ts';

/** These give a callback a count and the data, under these names once promisified. */
export const TRANSFERS: Record<string, [count: string, data: string] | undefined> = {
  read: ['bytesRead', 'buffer'],
  readv: ['bytesRead', 'buffers'],
  write: ['bytesWritten', 'buffer'],
  writev: ['bytesWritten', 'buffer'],
};

const PROMISIFIED = Symbol.for('nodejs.util.promisify.custom');

function rethrow(error: unknown): void {
  if (error) throw error;
}

function start(gate: Gate, operation: Operation, args: unknown[]): Promise<unknown> {
  const steps = operation(...args);
  try {
    return runAsync(gate, steps, steps.next());
  } catch (error) {
    // A bad argument is thrown at once, but a bad descriptor or an abort goes to the callback.
    if (codeOf(error) !== 'EBADF' && codeOf(error) !== 'ABORT_ERR') throw error;
    return Promise.reject(error);
  }
}

export function withCallback(
  gate: Gate,
  name: string,
  operation: Operation,
): (...args: unknown[]) => void {
  const fields = TRANSFERS[name];

  function call(...args: unknown[]): void {
    // A wrapper may pass on arguments that it was not given.
    while (args.length > 1 && args.at(-1) === undefined) args.pop();
    const callback = name === 'close' && args.length < 2 ? rethrow : args.pop();
    checkCallback(callback, 'cb');
    const answer = (...values: unknown[]): void => gate.guard(() => callback(...values));
    start(gate, operation, args).then((result) => {
      if (name === 'exists') answer(result);
      else if (result === undefined) answer(null);
      else answer(null, ...(fields ? (result as unknown[]) : [result]));
    }, answer);
  }

  if (fields || name === 'exists') {
    async function value(...args: unknown[]): Promise<unknown> {
      const result = await start(gate, operation, args);
      if (!fields) return result;
      return Object.fromEntries(
        fields.map((field, index) => [field, (result as unknown[])[index]]),
      );
    }
    Object.defineProperty(call, PROMISIFIED, { value, configurable: true });
  }
  return call;
}
