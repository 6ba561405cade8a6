import { expect, test } from 'vitest';
import { progressLine } from './explore-progress.ts';

function shownOn(isTTY: boolean, columns: number) {
  let line = '';
  const terminal = { isTTY, columns, cursorTo() {}, clearLine: () => (line = '') };
  const write = (text) => (line += text);
  const progress = progressLine({ ...terminal, write }, { faults: ['kill'], seconds: 7 });
  for (const runs of [1, 1200])
    progress.show({ runs, outcomes: 2, covered: ['all', -1], found: [] });
  return line;
}

test('a terminal gets one line that fits it, and a pipe gets none', () => {
  expect(shownOn(true, 100)).toMatch(
    /^Searching, \d+ of 7 s: 2 outcomes in 1,200 runs\. Done: every run with no faults\.$/,
  );
  expect(shownOn(true, 30)).toHaveLength(29);
  expect(shownOn(false, 100)).toBe('');
});
