// Compiles and records a small program, for tests of what is derived from a run.

import { compileProgram } from '../src/javascript/compile/program.ts';
import { nodeRuntime } from '../src/javascript/node-runtime.ts';
import { record } from '../src/machine/record.ts';
import { routeOf, siteOf, type Cursor } from '../src/replay/route.ts';
import type { RunSpec } from '../src/trace/spec.ts';

export async function recorded(source: string, focus?: string, spec: Partial<RunSpec> = {}) {
  const program = nodeRuntime(compileProgram(['main.ts'], () => source));
  const whole = { stages: [[{ file: 'main.ts' }]], ...spec };
  const { trace, page } = await record(program, whole, focus ? [focus] : []);
  const route = routeOf(trace, focus);
  const lines = source.split('\n');
  const textAt = ({ step }: Cursor) =>
    step === route.final ? 'end' : lines[siteOf(trace, step).line - 1].trim();
  return { trace, page, route, lines, textAt };
}
