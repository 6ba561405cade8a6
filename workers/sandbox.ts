// The entry of the worker that compiles and runs changed code. It lives in the sandboxed iframe,
// and each version of the code gets a worker of its own.

import { runtimeOfSources } from '../src/javascript/from-sources.ts';
import { createBrowserHost } from '../src/javascript/host/browser-host.ts';
import type { Runtime } from '../src/machine/runtime.ts';
import type { Sandboxed } from './protocol.ts';
import { serve } from './serve.ts';

let runtime: Runtime | undefined;

onmessage = ({ ports: [port] }) => {
  onmessage = null;
  serve<Sandboxed>(
    port,
    ({ sources }) => (runtime ??= runtimeOfSources(sources, createBrowserHost())),
  );
};
