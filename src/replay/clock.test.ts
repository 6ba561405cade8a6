import { expect, test } from 'vitest';
import { recorded } from '../../tests/recorded.ts';
import { clockAt, describeSpan, timesIn, withTimes } from './clock.ts';
import { cursorAt } from './route.ts';

async function clocksOf(code) {
  const { route } = await recorded(code);
  const clocks = [...route.stops].map((step) => clockAt(route.trace, cursorAt(route, step)));
  return { clocks, printed: route.trace.output.map(({ text }) => text.trim()) };
}

test('a lease reads as ahead, and then as past', async () => {
  const { clocks, printed } = await clocksOf(`import { setTimeout } from 'node:timers/promises';
    const expires = Date.now() + 2000;
    console.log(expires, expires / 1000, JSON.stringify(new Date(expires)), 1234567890, 42);
    await setTimeout(5000);
    console.log('over');`);
  const [first, last] = [clocks[0], clocks.at(-1)];
  expect(withTimes(printed[0], first, 'en')).toBe('in 2 s in 2 s "in 2 s" 1234567890 42');
  expect(timesIn(printed[0], last, 'zh')).toEqual(['3 秒前', '3 秒前', '3 秒前']);
  expect([first, last].map(({ elapsed }) => describeSpan(elapsed, 'en'))).toEqual(['0 ms', '5 s']);
});

test('a program that neither waits nor reads the clock has none', async () => {
  const { clocks } = await clocksOf('const n = 1735689600000;\nconsole.log(n);');
  expect(new Set(clocks)).toEqual(new Set([undefined]));
});
