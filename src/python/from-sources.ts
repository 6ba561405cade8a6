// Runs a Python program that is given as text.

import type { Runtime } from '../machine/runtime.ts';
import { filesOf, isPython, PACKAGES_FOLDER } from './files.ts';
import type { Interpreter } from './interpreter.ts';
import { createRuntime } from './runtime.ts';

/** `sources` are by path. */
export function runtimeOfSources(
  sources: Record<string, string>,
  interpreter: Interpreter,
): Runtime {
  const files = filesOf(sources);
  const start = `${PACKAGES_FOLDER}/`;
  const entries = Object.keys(sources).filter((path) => isPython(path) && !path.startsWith(start));
  const packages = files.list(PACKAGES_FOLDER) && {
    read: (path: string) => files.read(start + path),
    list: (folder: string) => files.list(folder === '.' ? PACKAGES_FOLDER : start + folder),
    roots: [],
  };
  return createRuntime(interpreter, files, entries.sort(), packages);
}
