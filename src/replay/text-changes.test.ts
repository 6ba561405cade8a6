import { expect, test } from 'vitest';
import { textRuns } from './text-changes.ts';

test.each([
  ['a\nb\nc\n', 'a\nb\nc\n', []],
  ['a\nB\nc\nD\n', 'a\nb\nc\nd\n', ['B\n', 'D\n']],
  ['a\nnew\nb\n', 'a\nb\n', ['new\n']],
  ['a\nb\n', 'a\r\nb\r\n', []],
  ['a\n', '', ['a\n']],
])('%j against %j marks %j', (now, before, marked) => {
  const runs = textRuns(now, before);
  expect(runs.map(({ text }) => text).join('')).toBe(now);
  expect(runs.filter(({ changed }) => changed).map(({ text }) => text)).toEqual(marked);
});
