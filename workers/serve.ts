// The worker's end of the protocol: takes jobs from a port and runs them side by side.

import { expose, transfer } from 'comlink';
import { capture, record } from '../src/machine/record.ts';
import type { Runtime } from '../src/machine/runtime.ts';
import { EngineError, toProblem } from '../src/trace/problem.ts';
import type { Steps } from '../src/trace/trace.ts';
import { BEAT, type Job, type Notice, type Reply, type WorkerApi } from './protocol.ts';

/** Waits for something that comes over the network. A slow download is no stall. */
export type AwaitDownload = <T>(download: T | Promise<T>) => Promise<T>;

/** It is asked for every job, so it should remember its answers. */
export type Load<Origin> = (
  origin: Origin,
  awaitDownload: AwaitDownload,
) => Runtime | Promise<Runtime>;

function buffersOf({ site, frame, frames }: Steps): Transferable[] {
  const arrays = [site, frame, ...Object.values(frames)];
  return [...new Set(arrays.map(({ buffer }) => buffer))];
}

export function serve<Origin>(port: MessagePort, load: Load<Origin>): void {
  const searches = new Map<number, AbortController>();
  let running: number | undefined;
  let lastNotice = 0;

  function notify(notice: Notice): void {
    lastNotice = performance.now();
    port.postMessage(notice);
  }

  /** Jobs take turns at running code, and the page must know whose turn a stall falls in. */
  function beat(job: number): void {
    if (job !== running) notify({ notice: 'running', job: (running = job) });
    else if (performance.now() - lastNotice > BEAT) notify({ notice: 'alive' });
  }

  async function awaitDownload<T>(download: T | Promise<T>): Promise<T> {
    const beating = setInterval(() => notify({ notice: 'alive' }), BEAT);
    try {
      return await download;
    } catch (thrown) {
      // That is how `import()` reports a file that did not come.
      if (thrown instanceof TypeError) throw new EngineError('download', thrown.message);
      throw thrown;
    } finally {
      clearInterval(beating);
    }
  }

  async function perform<T>(
    job: Job<Origin>,
    work: (runtime: Runtime, heartbeat: () => void) => Promise<T>,
  ): Promise<Reply<T>> {
    try {
      const runtime = await awaitDownload(load(job.program, awaitDownload));
      return { value: await work(runtime, () => beat(job.id)) };
    } catch (thrown) {
      return { problem: toProblem(thrown) };
    }
  }

  const api: WorkerApi<Origin> = {
    prepare: (job) => perform(job, async () => {}),

    async record(job, spec, watch, rule) {
      const reply = await perform(job, (runtime, heartbeat) =>
        record(runtime, spec, watch, rule, heartbeat),
      );
      return 'value' in reply ? transfer(reply, buffersOf(reply.value.trace.steps)) : reply;
    },

    capture: (job, spec, request) =>
      perform(job, (runtime, heartbeat) => capture(runtime, spec, request, heartbeat)),

    explore(job, spec, options) {
      const search = new AbortController();
      searches.set(job.id, search);
      return perform(job, async (runtime, heartbeat) => {
        const { explore } = await awaitDownload(import('../src/explore/explore.ts'));
        return explore(runtime, spec, options, {
          signal: search.signal,
          heartbeat,
          onProgress: (progress) => notify({ notice: 'progress', job: job.id, progress }),
        });
      }).finally(() => searches.delete(job.id));
    },

    cancel: (id) => searches.get(id)?.abort(),
  };
  expose(api, port);
}
