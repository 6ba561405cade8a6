// Repeats a request that failed for a reason which may pass.
//
// Only the request is inside this retry. The tools that ran before it
// are in its messages, and do not run again.

import { setTimeout as sleep } from 'node:timers/promises';
import type { Model, Reply, Request } from './messages.ts';

const PAUSES_MS = [500, 1_000, 2_000, 4_000];
/** Timed out, met a conflict, or was over the rate limit. */
const PASSING = [408, 409, 429];
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** What a model throws. `noAnswer` means that no response came. */
interface Failure {
  status?: number;
  headers?: Pick<Headers, 'get'>;
  noAnswer?: boolean;
}

export async function ask(
  model: Model,
  request: Request,
): Promise<Reply> {
  for (const pause of PAUSES_MS) {
    try {
      return await model(request);
    } catch (error) {
      if (!mayPass(error as Failure)) throw error;
      await sleep(askedFor(error as Failure) ?? about(pause));
    }
  }
  return model(request);
}

/** The same failures that Anthropic's SDK would retry. */
function mayPass({ status = 0, headers, noAnswer }: Failure): boolean {
  const advice = headers?.get('x-should-retry');
  if (advice === 'true') return true;
  if (advice === 'false') return false;
  return noAnswer || status >= 500 || PASSING.includes(status);
}

/** How long the server wants us to wait, in milliseconds. */
function askedFor({ headers }: Failure): number | undefined {
  const exactly = Number(headers?.get('retry-after-ms'));
  const after = headers?.get('retry-after');
  const inSeconds = Number(after) * 1000;
  const byDate = after ? Date.parse(after) - Date.now() : NaN;
  const wait = exactly || (isNaN(inSeconds) ? byDate : inSeconds);
  return wait > 0 && wait <= LONGEST_TIMER_MS ? wait : undefined;
}

/** A little chance keeps many clients from coming back together. */
function about(pause: number): number {
  return Math.round(pause * (1 - Math.random() / 4));
}
