import { expect, test } from 'vitest';
import { scratch } from '../../../tests/site/scratch.ts';
import { checkViews } from '../check/views.ts';
import { loadLesson } from './lesson.ts';
import { createReader } from './reader.ts';

function load(view, name = 'view.ts') {
  const lesson = {
    version: 1,
    title: 'Count',
    panels: [{ title: 'N', view: name, variable: 'n' }],
    scenarios: [{ id: 'up', title: 'Up', stages: ['main.ts'], expect: {} }],
  };
  const files = {
    'n/lesson.json': lesson,
    'n/main.ts': 'let n = 1;\nn++;',
    'n/view.ts': view,
    'last.ts': 'export const LAST: number = 3;',
  };
  return loadLesson(`${scratch(files)}/n`, createReader());
}

const DRAW = `export default (n: number) =>
  ({ width: 9, height: 9, label: 'n', shapes: [{ tag: 'circle', r: 4 / (LAST - n) }] });`;

test('a view is published with its imports and without its types, under the name that its panel has', async () => {
  const loaded = load(
    `\ufeffimport type { View } from 'stepboard/lesson';\r\nimport { LAST } from "../last.ts";\r\n${DRAW}`,
  );
  const [{ name, code }] = loaded.views;
  expect(loaded.lesson.scenarios[0].panels[0].view).toBe(name);
  expect(code).not.toMatch(/import|number/);
  expect(await checkViews(loaded)).toEqual([]);
});

test('a value that it cannot draw is named', async () => {
  const [{ message }] = await checkViews(load(DRAW.replace('LAST', '2')));
  expect(message).toBe('In "up" this cannot draw 2. "r" cannot be "Infinity".');
});

test.each([
  ['', 'other.ts', /panels\[0\]\.view\n.*no file "other.ts"/],
  ['\nconst = 1;', 'view.ts', /view\.ts:2/],
  ['export const draw = 1;', 'view.ts', /export a function as its default/],
  ["import fs from 'node:fs';\nexport default () => fs;", 'view.ts', /can import types.*"node:fs"/],
])('%j as %s is refused', (view, name, message) => {
  expect(() => load(view, name)).toThrow(message);
});
