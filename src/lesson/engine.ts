// The engine that a page has in its worker, here under Node.

import { evaluateProgram, type CompiledProgram } from '../javascript/compile/program.ts';
import { explore } from '../explore/explore.ts';
import { nodeHost } from '../javascript/host/node-host.ts';
import { capture, record } from '../machine/record.ts';
import type { Engine } from '../trace/engine.ts';

export function engineOf(compiled: CompiledProgram): Engine {
  const program = evaluateProgram(compiled);
  return {
    record: (spec, watch, rule) => record(program, spec, watch, nodeHost, rule),
    capture: (spec, request) => capture(program, spec, request, nodeHost),
    explore: (spec, options, onProgress, signal) =>
      explore(program, spec, options, nodeHost, { onProgress, signal }),
  };
}
