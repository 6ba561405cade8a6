// The call that the marked line belongs to, with the values that it was given.

import type { Call } from '../../replay/stack.ts';
import { describeWritten } from '../views/describe.ts';
import type { FigureWords } from '../words.ts';

export interface CallWords {
  name: string;
  /** Absent where the values are not at hand. */
  given?: { name: string; text: string }[];
}

export function describeCall({ fn, given }: Call, words: FigureWords): CallWords | undefined {
  if (!fn.name) return undefined;
  return {
    name: fn.name,
    given: given?.parameters.map((parameter) => ({
      name: parameter.name,
      text: describeWritten({ ...parameter, heap: given.heap, line: fn.line }, words),
    })),
  };
}
