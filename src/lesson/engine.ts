// The engine that a page has in its worker, here under Node.

import type { CompiledProgram } from '../javascript/from-disk.ts';
import { explore } from '../explore/explore.ts';
import { nodeRuntime } from '../javascript/node-runtime.ts';
import { capture, record } from '../machine/record.ts';
import type { Engine } from '../trace/engine.ts';

export function engineOf(compiled: CompiledProgram): Engine {
  const program = nodeRuntime(compiled);
  return {
    record: (spec, watch, rule) => record(program, spec, watch, rule),
    capture: (spec, request) => capture(program, spec, request),
    explore: (spec, options, onProgress, signal) =>
      explore(program, spec, options, { onProgress, signal }),
  };
}
