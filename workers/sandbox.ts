// The entry of the worker that compiles and runs changed code. It lives in the sandboxed iframe,
// and each version of the code gets a worker of its own.

import { createBrowserHost } from '../src/javascript/host/browser-host.ts';
import { sandboxRuntime } from '../src/javascript/in-sandbox.ts';
import type { Runtime } from '../src/machine/runtime.ts';
import { EngineError } from '../src/trace/problem.ts';
import type { Notice, Reply, Sandboxed } from './protocol.ts';
import { serve } from './serve.ts';

let runtime: Promise<Runtime> | undefined;

/** A sandbox can fetch nothing itself. */
async function askPage(page: MessagePort, file: number): Promise<string> {
  const { port1, port2 } = new MessageChannel();
  page.postMessage({ notice: 'lacks', file } satisfies Notice, [port2]);
  const { data } = await new Promise<MessageEvent<Reply<string>>>((resolve) => {
    port1.onmessage = resolve;
  });
  port1.close();
  if ('value' in data) return data.value;
  throw new EngineError('sandbox', data.problem.message, { detail: data.problem.detail });
}

onmessage = ({ ports: [port] }) => {
  onmessage = null;
  const host = createBrowserHost();
  serve<Sandboxed>(port, ({ sources }, awaitDownload) => {
    runtime ??= sandboxRuntime(sources, host, (file) => awaitDownload(askPage(port, file)));
    // The next job tries a failed download again.
    runtime.catch(() => (runtime = undefined));
    return runtime;
  });
};
