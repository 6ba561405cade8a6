import { expect, test } from 'vitest';
import { subjectsOfPanel } from './subjects.ts';

const folder = { path: 'work/.tasks' };
const id = { variable: 'id' };
const several = { variable: ['prev', 'curr'] };
const panels = [folder, id, several];

test('the name of a panel means that panel, and no field of another', () => {
  expect(subjectsOfPanel(id, panels, ['id']).whole).toBe('id');
  expect(subjectsOfPanel(folder, panels, ['id'])).toEqual({ whole: undefined, names: [] });
  expect(subjectsOfPanel(folder, panels, ['.tasks:id']).names).toEqual(['id']);
});

test('any other name is sought in every panel', () => {
  for (const panel of panels) {
    expect(subjectsOfPanel(panel, panels, ['curr'])).toEqual({ whole: undefined, names: ['curr'] });
  }
});
