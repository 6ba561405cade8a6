// Processes take turns. An unhandled rejection does not say whose it is, so only one may be running.

import type { Host, Rejections } from './host.ts';

/** Those of the process whose turn it is. */
export const rejections: Rejections = new Map();

let queue: Promise<unknown> = Promise.resolve();

/** Runs `job` once all earlier jobs have ended. */
export function takeTurn(host: Host, job: () => Promise<void>): Promise<void> {
  const turn = queue.then(async () => {
    const stopWatching = host.watchRejections(rejections);
    // A stack would list the engine's own calls, and those differ between a run and a search.
    const { stackTraceLimit, prepareStackTrace } = Error;
    Object.assign(Error, { stackTraceLimit: 0, prepareStackTrace: undefined });
    try {
      await job();
    } finally {
      Object.assign(Error, { stackTraceLimit, prepareStackTrace });
      stopWatching();
      rejections.clear();
    }
  });
  queue = turn.catch(() => {});
  return turn;
}
