// The entry of the worker that compiles and runs changed code. It lives in the sandboxed frame,
// and each version of the code gets a worker of its own.

import { compileProgram, evaluateProgram } from '../src/javascript/compile/program.ts';
import type { Program } from '../src/javascript/program.ts';
import { createBrowserHost } from '../src/javascript/host/browser-host.ts';
import { createRuntime } from '../src/javascript/runtime.ts';
import type { Runtime } from '../src/machine/runtime.ts';
import type { Sources } from './protocol.ts';
import { serve } from './serve.ts';

let runtime: Runtime | undefined;

function programOf(sources: Sources): Program {
  const texts = new Map(Object.entries(sources));
  return evaluateProgram(compileProgram([...texts.keys()], (path) => texts.get(path)));
}

onmessage = ({ ports: [port] }) => {
  onmessage = null;
  const compile = (path: string, source: string): Program => programOf({ [path]: source });
  serve<Sources>(
    port,
    (sources) =>
      (runtime ??= createRuntime(programOf(sources), { ...createBrowserHost(), compile })),
  );
};
