// Repeats a request that found the model overloaded.
//
// Only the request is inside this retry. The tools that ran before it
// are in its messages, and do not run again.

import { setTimeout as sleep } from 'node:timers/promises';
import type { Model, Reply, Request } from './messages.ts';

const OVERLOADED = 529;
const PAUSES_MS = [500, 1_000, 2_000, 4_000];

export async function ask(
  model: Model,
  request: Request,
): Promise<Reply> {
  for (const pause of PAUSES_MS) {
    try {
      return await model(request);
    } catch (error) {
      if (!isOverloaded(error)) throw error;
    }
    // A little chance keeps many clients from coming back together.
    await sleep(Math.round(pause * (1 - Math.random() / 4)));
  }
  return model(request);
}

function isOverloaded(error: unknown): boolean {
  if (!(error instanceof Error && 'status' in error)) return false;
  return error.status === OVERLOADED;
}
