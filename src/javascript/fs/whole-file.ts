// Reading and writing whole files. Other calls and faults can fall between their steps.

import type { Buffer } from 'node:buffer';
import { dataArgument, encodingArgument, flagsArgument, modeArgument } from './arguments.ts';
import { optionsArgument, pathArgument } from './arguments.ts';
import { CONSTANTS } from './constants.ts';
import { checkNotAborted } from './errors.ts';
import * as operations from './open-file.ts';
import type { OpenFile } from './open-file.ts';
import { ask, ifPossible } from './routine.ts';
import type { Routine } from './routine.ts';

/** If the steps fail, theirs is the error that counts. */
export function* closing<Result>(file: OpenFile, steps: Routine<Result>): Routine<Result> {
  let result: Result;
  try {
    result = yield* steps;
  } catch (error) {
    yield* ifPossible(operations.close(file));
    throw error;
  }
  yield* operations.close(file);
  return result;
}

export function* readFile(path: unknown, options?: unknown): Routine<string | Buffer> {
  const { flag, encoding } = optionsArgument(options);
  encodingArgument(encoding);
  if (flagsArgument(flag ?? 'r') === CONSTANTS.O_RDONLY) {
    return yield* operations.readFile({ path: pathArgument(path) }, options);
  }
  const file = yield* operations.open(path, flag);
  return yield* closing(file, operations.readFile(file, options));
}

/** For data that comes in pieces, or a write that the program may call off on the way. */
export function* putSlowly(usualFlag: string, ...[path, data, options]: unknown[]): Routine<void> {
  const { flag, mode, signal, flush } = optionsArgument(options);
  checkNotAborted(signal);
  const file = yield* operations.open(path, flag ?? usualFlag, mode);
  function* write(): Routine<void> {
    yield* operations.writePieces(file, data, options);
    if (flush) yield* operations.sync(file);
  }
  yield* closing(file, write());
}

/** One request: the machine opens, writes, syncs and closes, with no turn of the program. */
function* put(usualFlag: string, ...[path, data, options]: unknown[]): Routine<void> {
  const { encoding, flag, mode, signal, flush } = optionsArgument(options);
  const contents = dataArgument(data, encoding);
  if (signal) return yield* putSlowly(usualFlag, path, contents, options);
  const how = { flags: flagsArgument(flag ?? usualFlag), mode: modeArgument(mode ?? 0o666) };
  yield* ask({ op: 'open', path: pathArgument(path), ...how, contents, flush: Boolean(flush) });
}

export function writeFile(...args: unknown[]): Routine<void> {
  return put('w', ...args);
}

export function appendFile(...args: unknown[]): Routine<void> {
  return put('a', ...args);
}
