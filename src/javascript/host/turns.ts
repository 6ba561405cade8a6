// Runs take turns. An unhandled rejection does not say whose it is, so only one may be under way.

import type { Formatter } from './formatter.ts';
import type { Host, Rejections } from './host.ts';

/** Those of the run whose turn it is. */
export const rejections: Rejections = new Map();

let queue: Promise<unknown> = Promise.resolve();
let formatterMissed = false;

/** Nothing if the host has yet to load it. Then this turn is void, and is taken again. */
export function needFormatter(host: Host): Formatter | undefined {
  const formatter = host.formatter();
  formatterMissed ||= !formatter;
  return formatter;
}

/** Runs `job` once all earlier jobs have ended. Unless the formatter is loaded, it must be pure. */
export function takeTurn<T>(host: Host, job: () => Promise<T>): Promise<T> {
  async function attempt(): Promise<T> {
    formatterMissed = false;
    const stopWatching = host.watchRejections(rejections);
    // A stack would list the engine's own calls, and those differ between a run and a search.
    const { stackTraceLimit } = Error;
    Error.stackTraceLimit = 0;
    const result = job();
    await Promise.allSettled([result]);
    Error.stackTraceLimit = stackTraceLimit;
    stopWatching();
    rejections.clear();
    if (!formatterMissed) return result;
    await host.loadFormatter();
    return attempt();
  }
  const turn = queue.then(attempt);
  queue = Promise.allSettled([turn]).then(() => {});
  return turn;
}
