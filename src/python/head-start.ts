// A search starts the same process many times, and most of each start is the imports at the top of
// its file. So the state after those is kept, with what the process asked and heard on the way.

import type { Answer, Request } from '../machine/protocol.ts';

export interface Exchange {
  request: Request;
  answer: Answer;
  steps: number;
}

export interface HeadStart {
  /** Puts the interpreter into that state. */
  restore(): void;
  exchanges: Exchange[];
  /** A process heard something else on the way, so the next must start from the beginning. */
  hasMisled?: boolean;
}

/** One for each process of a race, its recovery and its rule. Each holds about 8 MB. */
const MOST_KEPT = 6;

export function keepHeadStart(kept: Map<string, HeadStart>, job: string, start: HeadStart): void {
  kept.set(job, start);
  if (kept.size > MOST_KEPT) kept.delete(kept.keys().next().value!);
}

/** Makes the same requests again. Gives whether they had the same answers. */
export function isRepeated(
  { exchanges }: HeadStart,
  ask: (request: Request, steps: number) => Answer,
): boolean {
  return exchanges.every(
    ({ request, answer, steps }) => JSON.stringify(ask(request, steps)) === JSON.stringify(answer),
  );
}
