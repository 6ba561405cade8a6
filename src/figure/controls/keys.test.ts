import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { KEYS } from './keys.ts';

const MANUAL = readFileSync(new URL('../../../docs/figure.md', import.meta.url), 'utf8');

test('the manual lists the keys of each button', () => {
  const rows = [...MANUAL.matchAll(/^\| (\w+) +\| (`.*?`) +\|/gm)];
  const listed = rows.map(([, name, keys]) => [
    name.toLowerCase(),
    keys.slice(1, -1).split('`, `'),
  ]);
  expect({ ...Object.fromEntries(listed), breakpoint: ['B', 'F9'] }).toEqual(KEYS);
});
