// The entry of the worker that runs a course's own programs, which were compiled by its build.

import downloads from 'virtual:builtins';
import { EngineError } from '../src/trace/problem.ts';
import { createBrowserHost } from '../src/javascript/host/browser-host.ts';
import type { Host } from '../src/javascript/host/host.ts';
import type { Program } from '../src/javascript/program.ts';
import { createRuntime } from '../src/javascript/runtime.ts';
import type { Runtime } from '../src/machine/runtime.ts';
import { serve, type AwaitDownload } from './serve.ts';

const runtimes = new Map<string, Runtime>();
const builtins = new Map<string, Program>();

async function download(url: string, awaitDownload: AwaitDownload): Promise<Runtime> {
  const from = (address: string): Promise<{ default: Program }> =>
    import(/* @vite-ignore */ address);
  try {
    // A browser may remember that an import failed, so the second try has a new URL.
    const { default: program } = await from(url).catch(() => from(`${url}?${Date.now()}`));
    const builtinsFrom: Host['builtinsFrom'] = (path) =>
      builtins.get(path) ??
      awaitDownload(downloads[path]()).then((part) => builtins.set(path, part.default as Program));
    runtimes.set(
      url,
      createRuntime(program, { ...createBrowserHost(awaitDownload), builtinsFrom }),
    );
    return runtimes.get(url)!;
  } catch {
    throw new EngineError('download', `Could not download ${url}.`, { file: url });
  }
}

export function start(port: MessagePort): void {
  serve<string>(port, (url, awaitDownload) => runtimes.get(url) ?? download(url, awaitDownload));
}
