// The way into the compiler where there is no disk: runs a program that is given as text.

import type { Runtime } from '../machine/runtime.ts';
import { linkedPackages, LINKS_PATH } from './compile/links-file.ts';
import { isPackagePath } from './compile/packages.ts';
import {
  compileBuiltins,
  compileProgram,
  compileText,
  evaluateProgram,
  type CompiledProgram,
} from './compile/program.ts';
import type { Host } from './host/host.ts';
import { SOURCE_FILE } from './modules/specifiers.ts';
import { createRuntime } from './runtime.ts';

/** `sources` are by path. Throws an `EngineError` that names the file and line at fault. */
export function compileSources(sources: Record<string, string>): CompiledProgram {
  const texts = new Map(Object.entries(sources));
  const entries = [...texts.keys()].filter(
    (path) => SOURCE_FILE.test(path) && !isPackagePath(path),
  );
  const packages = linkedPackages(texts.get(LINKS_PATH));
  return compileProgram(entries, (path) => texts.get(path), packages);
}

export function runtimeOfSources(sources: Record<string, string>, host: Host): Runtime {
  return compilingRuntime(compileSources(sources), host);
}

/** Its modules are sorted, so that a run from the build has the same numbers as one from here. */
export function compilingRuntime(compiled: CompiledProgram, host: Host): Runtime {
  const sorted = Object.entries(compiled).sort(([one], [other]) => (one < other ? -1 : 1));
  const program = evaluateProgram(Object.fromEntries(sorted));
  return createRuntime(program, { builtinsFrom: compileBuiltins, ...host, compile: compileText });
}
