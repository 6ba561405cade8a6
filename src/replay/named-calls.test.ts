import { expect, test } from 'vitest';
import { recorded } from '../../tests/recorded.ts';
import { captionAt, captionTrack } from './captions.ts';
import { namedCalls } from './named-calls.ts';
import { navigate } from './navigate.ts';
import { cursorAt } from './route.ts';
import { marksOf } from './timeline.ts';

const SOURCE = `import { writeFileSync } from 'node:fs';
function save() {
  for (const text of 'abcd') writeFileSync('a', text);
}
function work() {
  save();
  return 1;
}
work();`;

const CAPTIONS = [
  { call: '0.write3', text: 'Third.', label: { en: 'third', zh: '第三' } },
  { call: '0.open', text: 'First.' },
  { call: '0.open', text: 'Hidden by the one above.' },
  { call: '0.rename', text: 'Never made.' },
];

test('Step and Back stop inside a line only before the calls that have captions', async () => {
  const { route: plain } = await recorded(SOURCE, 'work');
  const route = { ...plain, paths: ['a'], named: namedCalls(plain.trace, CAPTIONS) };
  const track = captionTrack(route, {}, []);
  const cursors = [cursorAt(route, route.start)];
  while (cursors.at(-1).step < route.final) cursors.push(navigate(route, cursors.at(-1), 'step'));

  const texts = cursors.map((cursor) => track.texts[captionAt(route, track, cursor)]);
  expect(texts).toEqual([undefined, 'First.', 'Third.', undefined, undefined]);
  const back = cursors.slice(1).map((cursor) => navigate(route, cursor, 'back'));
  expect(back).toEqual(cursors.slice(0, -1));
  const labels = marksOf(route, 300, 'zh').filter(({ labelled }) => labelled);
  expect(labels.map(({ label }) => label)).toContain('第三');
});

test('after a fault that only one plan has, a call’s number no longer names it', async () => {
  const { trace } = (await recorded(SOURCE, 'work')).route;
  const moves = trace.moves.with(1, { ...trace.moves[1], fault: { kind: 'pause' } });
  const names = (run, formerPlan?) => namedCalls(run, CAPTIONS, formerPlan).map(({ call }) => call);
  expect(names({ ...trace, moves })).toEqual(['0.open', '0.write3']);
  expect(names({ ...trace, moves }, '')).toEqual(['0.open']);
  expect(names(trace, '0.write=pause')).toEqual(['0.open']);
});
