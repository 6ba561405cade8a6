import { expect, test } from 'vitest';
import { drawWith } from './drawing.ts';

const draw = (shapes, more = {}, language = 'en') =>
  drawWith(
    () => ({ width: 9, height: 9, label: 'A', shapes, ...more }),
    { data: 1 },
    {},
    language,
  )[0];

test('text stays text, in the language of the page, and colours follow the theme', () => {
  const text = { en: '<b>one</b>', zh: '<b>一</b>' };
  const [shape] = draw(
    [{ tag: 'text', x: 1.5, fill: 'blue-tint', stroke: '#fff', text }],
    {},
    'zh',
  ).shapes;
  expect(shape).toEqual({
    tag: 'text',
    attributes: { x: '1.5', fill: 'var(--blue-tint)', stroke: '#fff' },
    text: '<b>一</b>',
    children: [],
  });
});

test.each([
  [{ tag: 'script' }, /needs a "tag"/],
  [{ tag: 'a' }, /needs a "tag"/],
  [{ tag: 'g', children: [{ tag: 'image' }] }, /needs a "tag"/],
  ['<rect/>', /needs a "tag"/],
  [{ tag: 'rect', onclick: 'go()' }, /cannot have "onclick"/],
  [{ tag: 'rect', href: 'a.png' }, /cannot have "href"/],
  [{ tag: 'rect', style: 'fill: red' }, /cannot have "style"/],
  [{ tag: 'rect', fill: 'url(a.svg#b)' }, /"fill" cannot be/],
  [{ tag: 'rect', transform: 'scale(2) url(a)' }, /"transform" cannot be/],
  [{ tag: 'rect', x: NaN }, /"x" cannot be "NaN"/],
  [{ tag: 'text', text: { html: 'a' } }, /"text" must be text/],
])('%j is refused', (shape, message) => {
  expect(() => draw([shape])).toThrow(message);
});

test('a drawing needs a size and a label, and has an end', () => {
  expect(() => draw([], { width: 0 })).toThrow(/"width"/);
  expect(() => draw([], { label: undefined })).toThrow(/"label" must be text/);
  const group = { tag: 'g', children: [] };
  group.children.push(group);
  expect(() => draw([group])).toThrow(/at most 2000 shapes/);
});

test('a view cannot change what other panels show', () => {
  const data = [2, 1];
  const view = (list) => ({ width: 9, height: 9, label: `${list.sort()}`, shapes: [] });
  expect(drawWith(view, { data }, {}, 'en')[0].label).toBe('1,2');
  expect(data).toEqual([2, 1]);
});
