// A worker that runs one compiled program on the browser's host, and answers with how it went.

import { createBrowserHost } from '../../src/javascript/host/browser-host.ts';
import { createRuntime } from '../../src/javascript/runtime.ts';
import { exitCodeOf } from '../../src/machine/ends.ts';
import { run } from '../../src/machine/run.ts';
import { outcomeOf } from '../../src/trace/outcome-of.ts';

// Other browsers wait for their tasks in another way than Chromium does.
if (self.name === 'another browser') Object.defineProperty(navigator, 'userAgent', { value: '' });

const host = createBrowserHost();

onmessage = async ({ data: { url, spec } }) => {
  const { default: program } = await import(/* @vite-ignore */ url);
  const trace = await run(createRuntime(program, host), spec);
  postMessage({ output: outcomeOf(trace).output, exitCode: exitCodeOf(trace.processes[0].end) });
};
