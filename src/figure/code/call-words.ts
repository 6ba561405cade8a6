// The call that the marked line belongs to, with the values that it was given.

import type { Call } from '../../replay/stack.ts';
import { shorten } from '../../replay/values.ts';
import { describeWritten } from '../words/content-words.ts';
import type { FigureWords } from '../words/words.ts';

/** The values share about this many letters. The Variables tab has them whole. */
const LETTERS = 60;
const SHORTEST = 12;

export interface CallWords {
  name: string;
  /** Absent where the values are not at hand. */
  given?: { name: string; text: string }[];
}

/** A string or a list that is cut short keeps its closing sign. */
function abridge(text: string, length: number): string {
  if (text.length <= length) return text;
  return shorten(text, length) + (/['\]}]$/.exec(text)?.[0] ?? '');
}

export function describeCall({ fn, given }: Call, words: FigureWords): CallWords | undefined {
  if (!fn.name) return undefined;
  const each = Math.max(SHORTEST, Math.floor(LETTERS / fn.params.length));
  return {
    name: fn.name,
    given: given?.parameters.map((parameter) => ({
      name: parameter.name,
      text: abridge(
        describeWritten({ ...parameter, heap: given.heap, line: fn.line }, words),
        each,
      ),
    })),
  };
}
