// The machine against plain Node: each program must print the same and exit with the same code.

import { expect, test } from 'vitest';
import { programOf, together } from '../../tests/machine/programs.ts';
import { RUNTIME_PROGRAMS, underNode } from '../../tests/machine/runtime-programs.ts';
import { exitCodeOf } from './ends.ts';
import { run } from './run.ts';
import { outcomeOf } from '../trace/outcome-of.ts';

test.each(RUNTIME_PROGRAMS)('%s', async (_, source) => {
  const trace = await run(programOf({ 'main.ts': source }), { stages: together(1) });
  const { output } = outcomeOf(trace);
  expect({ output, exitCode: exitCodeOf(trace.processes[0].end) }).toEqual(underNode(source));
});
