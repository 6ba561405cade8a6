// Runs Python under Node: files of the real disk, or a lesson's sources.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Runtime } from '../machine/runtime.ts';
import { packagesFor, realFiles } from './environment.ts';
import { PYODIDE_FILES, pyodideFolder } from './installed.ts';
import { startInterpreter, type Interpreter } from './interpreter.ts';
import { createRuntime } from './runtime.ts';

let interpreter: Promise<Interpreter> | undefined;

/** All programs share one. */
export async function nodeInterpreter(): Promise<Interpreter> {
  if (interpreter) return interpreter;
  const [wasm, library] = PYODIDE_FILES.map((name) => readFileSync(join(pyodideFolder(), name)));
  return (interpreter = startInterpreter(wasm, library));
}

/** The entries, and every path in the program, are from `folder`. */
export async function runtimeOfFiles(folder: string, entries: string[]): Promise<Runtime> {
  const packages = packagesFor(folder, entries[0]);
  return createRuntime(await nodeInterpreter(), realFiles(folder), entries, packages);
}
