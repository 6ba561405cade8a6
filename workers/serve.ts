// The worker's end of the protocol: takes jobs from a port and runs them in turn.

import { expose, transfer } from 'comlink';
import { createBrowserHost } from '../src/javascript/host/browser-host.ts';
import type { Host } from '../src/javascript/host/host.ts';
import { capture, record } from '../src/machine/record.ts';
import { EngineError, toProblem } from '../src/trace/problem.ts';
import type { Program } from '../src/javascript/program.ts';
import type { Steps } from '../src/trace/trace.ts';
import { BEAT, type Job, type Notice, type Reply, type WorkerApi } from './protocol.ts';

export interface Service<Origin> {
  /** It is asked for every job, so it should remember its answers. */
  load(origin: Origin): Program | Promise<Program>;
  compile?: Host['compile'];
}

function buffersOf({ site, frame, frames }: Steps): Transferable[] {
  const arrays = [site, frame, ...Object.values(frames)];
  return [...new Set(arrays.map(({ buffer }) => buffer))];
}

export function serve<Origin>(port: MessagePort, { load, compile }: Service<Origin>): void {
  const searches = new Map<number, AbortController>();
  let lastTurn = Promise.resolve();
  let lastNotice = 0;

  function notify(notice: Notice): void {
    lastNotice = performance.now();
    port.postMessage(notice);
  }

  function heartbeat(): void {
    if (performance.now() - lastNotice > BEAT) notify({ notice: 'alive' });
  }

  const browserHost = createBrowserHost({ heartbeat, compile });
  const host: Host = {
    ...browserHost,
    loadFormatter: () => awaitDownload(browserHost.loadFormatter()),
  };

  /** Runs go one at a time, since an unhandled rejection does not say whose it is. */
  async function takeTurn(job: number): Promise<() => void> {
    const before = lastTurn;
    let endTurn!: () => void;
    lastTurn = new Promise((resolve) => (endTurn = resolve));
    await before;
    notify({ notice: 'running', job });
    return endTurn;
  }

  /** A slow download is no stall, and holds up no job but its own. */
  async function awaitDownload<T>(download: T | Promise<T>): Promise<T> {
    const beat = setInterval(() => notify({ notice: 'alive' }), BEAT);
    try {
      return await download;
    } catch (thrown) {
      // That is how `import()` reports a file that did not come.
      if (thrown instanceof TypeError) throw new EngineError('download', thrown.message);
      throw thrown;
    } finally {
      clearInterval(beat);
    }
  }

  async function perform<T>(
    job: Job<Origin>,
    work: (program: Program, giveWay: () => Promise<void>) => Promise<T>,
  ): Promise<Reply<T>> {
    let endTurn: (() => void) | undefined;
    async function giveWay(): Promise<void> {
      endTurn?.();
      endTurn = await takeTurn(job.id);
    }
    try {
      const program = await awaitDownload(load(job.program));
      await giveWay();
      return { value: await work(program, giveWay) };
    } catch (thrown) {
      return { problem: toProblem(thrown) };
    } finally {
      endTurn?.();
    }
  }

  const api: WorkerApi<Origin> = {
    async record(job, spec, watch, rule) {
      const reply = await perform(job, (program) => record(program, spec, watch, host, rule));
      return 'value' in reply ? transfer(reply, buffersOf(reply.value.trace.steps)) : reply;
    },

    capture: (job, spec, request) =>
      perform(job, (program) => capture(program, spec, request, host)),

    async explore(job, spec, options) {
      const search = new AbortController();
      searches.set(job.id, search);
      try {
        const { explore } = await awaitDownload(import('../src/explore/explore.ts'));
        return await perform(job, (program, giveWay) =>
          explore(program, spec, options, host, {
            signal: search.signal,
            onProgress(progress) {
              notify({ notice: 'progress', job: job.id, progress });
              return giveWay();
            },
          }),
        );
      } catch (thrown) {
        return { problem: toProblem(thrown) };
      } finally {
        searches.delete(job.id);
      }
    },

    cancel: (id) => searches.get(id)?.abort(),
  };
  expose(api, port);
}
