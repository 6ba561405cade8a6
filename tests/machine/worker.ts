// A worker that runs one compiled program on the browser's host, and answers with how it went.

import { createBrowserHost } from '../../src/javascript/host/browser-host.ts';
import { exitCodeOf } from '../../src/machine/ends.ts';
import { outcomeOf, run } from '../../src/machine/run.ts';

// Other browsers wait for their tasks in another way than Chromium does.
if (self.name === 'another browser') Object.defineProperty(navigator, 'userAgent', { value: '' });

const host = createBrowserHost();

onmessage = async ({ data: { url, spec } }) => {
  const { default: program } = await import(/* @vite-ignore */ url);
  const trace = await run(program, spec, host);
  postMessage({ output: outcomeOf(trace).output, exitCode: exitCodeOf(trace.processes[0].end) });
};
