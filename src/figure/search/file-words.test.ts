import { expect, test } from 'vitest';
import { describeBytes } from './file-words.ts';

test.each([
  ['abc', 'abc', 'as it was'],
  ['a', 'abc', 'only the first 1 of its 3 bytes'],
  ['abcde', 'abc', 'as it was, and 2 bytes more'],
  ['abc\0\0', 'abc', 'as it was, and 2 bytes more, ending in 2 zeros'],
  ['\0\0', 'abc', '2 zero bytes'],
  ['axc', 'abc', '1 of 3 bytes changed'],
  ['ab\0', undefined, '3 bytes'],
])('%j after %j', (now, before, words) => {
  expect(describeBytes(Buffer.from(now), before && Buffer.from(before), 'en')).toBe(words);
});
