import { expect, test } from 'vitest';
import { beatAt, readingLine, scrollToShow } from './reading-line.ts';

const view = { top: 300, bottom: 800 };

test('the line lies in the text that shows, and comes down as the text runs out', () => {
  expect(readingLine(view, 5000)).toBe(510);
  expect(readingLine(view, 900)).toBe(700);
  expect(readingLine(view, 800)).toBe(800);
  expect(readingLine(view, 100)).toBe(800);
});

test('a beat holds from when its top reaches the line until the next one does', () => {
  const tops = [400, 600];
  expect([399, 400, 599, 600].map((line) => beatAt(line, tops))).toEqual([-1, 0, 0, 1]);
});

test.each([
  ['in view', 400, 500, 0],
  ['under a pinned figure', 250, 350, -50],
  ['below the window', 750, 900, 100],
  ['taller than the view', 500, 1200, 200],
])('a paragraph that is %s', (_, top, bottom, distance) => {
  expect(scrollToShow({ top, bottom }, view)).toBe(distance);
});
