// Runs a Python program that is given as text.

import type { Runtime } from '../machine/runtime.ts';
import { filesOf, isPython } from './files.ts';
import type { Interpreter } from './interpreter.ts';
import { createRuntime } from './runtime.ts';

/** `sources` are by path. */
export function runtimeOfSources(
  sources: Record<string, string>,
  interpreter: Interpreter,
): Runtime {
  return createRuntime(interpreter, filesOf(sources), Object.keys(sources).filter(isPython).sort());
}
