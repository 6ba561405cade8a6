// An engine that has to be downloaded or started before its first job.

import type { Engine } from '../../trace/engine.ts';

/** How a job waits for its engine. `signal` says when that job is no longer wanted. */
type Wait = (starting: Promise<Engine>, signal?: AbortSignal) => Promise<Engine>;

/** `start` is called for every job, so it should remember its engine. */
export function lateEngine(
  start: () => Promise<Engine>,
  wait: Wait = (starting) => starting,
): Engine {
  return {
    prepare: async () => (await start()).prepare?.(),
    record: async (spec, watch, rule, signal) =>
      (await wait(start(), signal)).record(spec, watch, rule, signal),
    capture: async (spec, request) => (await wait(start())).capture(spec, request),
    explore: async (spec, options, onProgress, signal) =>
      (await wait(start(), signal)).explore(spec, options, onProgress, signal),
  };
}
