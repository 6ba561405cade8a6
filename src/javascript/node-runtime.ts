// A compiled program as a runtime under Node.

import type { Runtime } from '../machine/runtime.ts';
import { compileBuiltins, evaluateProgram, type CompiledProgram } from './compile/program.ts';
import type { Host } from './host/host.ts';
import { nodeHost } from './host/node-host.ts';
import { createRuntime } from './runtime.ts';

/** Without `compile`, a child must be one of the program's own files, as in a lesson's worker. */
export function nodeRuntime(compiled: CompiledProgram, compile?: Host['compile']): Runtime {
  return createRuntime(evaluateProgram(compiled), {
    ...nodeHost,
    builtinsFrom: compileBuiltins,
    compile,
  });
}
