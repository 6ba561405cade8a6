import { expect, test } from 'vitest';
import { beatReached, scrollToShow } from './reading-line.ts';

const view = { top: 300, bottom: 800 };

/** The beat at each 10 px of scrolling, until the text ends at the foot of the window. */
function beatsSeen(tops: number[], end: number) {
  const seen = [];
  for (let y = 0; y <= end - view.bottom; y += 10) {
    seen.push(
      beatReached(
        tops.map((top) => top - y),
        view,
        end - y,
      ),
    );
  }
  return seen;
}

test('a beat holds from when its top reaches the line until the next one does', () => {
  const seen = beatsSeen([610, 810], 1400);
  expect([seen.indexOf(0), seen.indexOf(1), seen[0]]).toEqual([10, 30, -1]);
});

test('every beat gets its turn, even with no text after the last', () => {
  expect([...new Set(beatsSeen([700, 850, 1000, 1150], 1250))]).toEqual([-1, 0, 1, 2, 3]);
});

test.each([
  ['in view', 400, 500, 0],
  ['under a pinned figure', 250, 350, -50],
  ['below the window', 750, 900, 100],
  ['taller than the view', 500, 1200, 200],
])('a paragraph that is %s', (_, top, bottom, distance) => {
  expect(scrollToShow({ top, bottom }, view)).toBe(distance);
});
