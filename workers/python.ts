// The entry of the worker that runs Python. It lives in a sandboxed iframe of its own, and each
// version of the code gets a worker of its own.

import type { Runtime } from '../src/machine/runtime.ts';
import { runtimeOfSources } from '../src/python/from-sources.ts';
import { handedInterpreter } from '../src/python/handed.ts';
import type { Notice, Sandboxed } from './protocol.ts';
import { serve } from './serve.ts';

let runtime: Promise<Runtime> | undefined;

async function start({ sources, interpreter = {} }: Sandboxed): Promise<Runtime> {
  return runtimeOfSources(sources, await handedInterpreter(interpreter));
}

onmessage = ({ ports: [port] }) => {
  onmessage = null;
  port.postMessage({ notice: 'starting' } satisfies Notice);
  serve<Sandboxed>(port, (program) => (runtime ??= start(program)));
};
