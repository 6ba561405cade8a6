// Chooses the runtime for a lesson's program under Node.

import { needsCompiler, type CompiledProgram } from '../javascript/from-disk.ts';
import { compilingRuntime, runtimeOfSources as compile } from '../javascript/from-sources.ts';
import { nodeHost } from '../javascript/host/node-host.ts';
import { nodeRuntime } from '../javascript/node-runtime.ts';
import type { Runtime } from '../machine/runtime.ts';
import { hasPython } from '../python/files.ts';

/** Python is compiled by its interpreter, so its program is its text, by path. */
export class PythonProgram {
  readonly sources: Record<string, string>;

  constructor(sources: Record<string, string>) {
    this.sources = sources;
  }
}

export type LessonProgram = CompiledProgram | PythonProgram;

/** What a page's shared worker runs. Any other program runs from its sources, in a sandbox. */
export function isPrecompiled(program: LessonProgram): program is CompiledProgram {
  return !(program instanceof PythonProgram) && !needsCompiler(program);
}

async function start(program: LessonProgram): Promise<Runtime> {
  if (!(program instanceof PythonProgram)) {
    return needsCompiler(program) ? compilingRuntime(program, nodeHost) : nodeRuntime(program);
  }
  const [{ nodeInterpreter }, { runtimeOfSources }] = await Promise.all([
    import('../python/from-disk.ts'),
    import('../python/from-sources.ts'),
  ]);
  return runtimeOfSources(program.sources, await nodeInterpreter());
}

/** The runtime starts when it is first asked for. */
export function lazyRuntime(program: LessonProgram): () => Promise<Runtime> {
  let runtime: Promise<Runtime> | undefined;
  return () => (runtime ??= start(program));
}

/** Runs a lesson's sources as the page's sandbox does once they are edited. */
export async function runtimeOfTexts(sources: Record<string, string>): Promise<Runtime> {
  return hasPython(sources) ? start(new PythonProgram(sources)) : compile(sources, nodeHost);
}
