import { expect, test } from 'vitest';
import { recorded } from '../../tests/recorded.ts';
import { siteOf } from './route.ts';
import { callAt, writtenBefore } from './stack.ts';

const SOURCE = `function work(limit, label) {
  limit += 1;
  for (const n of [1, 2]) {
    const double = n * 2;
    if (n === 2) continue;
    const triple = n * 3;
  }
}
work(5, 'x');`;

test('a line shows no value from an earlier turn of its loop', async () => {
  const { trace, page, route } = await recorded(SOURCE, 'work');
  const seen = [...route.stops.subarray(0, -1)].map((step) => {
    const written = writtenBefore(trace, page, step).filter(({ line }) => line > 3);
    return [siteOf(trace, step).line, ...written.map(({ value }) => value)].join(' ');
  });
  expect(seen.filter((each) => !each.startsWith('3'))).toEqual([
    '2',
    '4',
    '5 2',
    '6 2',
    '4',
    '5 4',
  ]);
});

test('a call shows the arguments that it was given, whatever it assigns to them', async () => {
  const { trace, page, route } = await recorded(SOURCE, 'work');
  const { fn, given } = callAt(trace, page, route.stops.at(-2));
  expect([fn.name, ...given.parameters.map(({ value }) => value)]).toEqual(['work', 5, 'x']);
});
