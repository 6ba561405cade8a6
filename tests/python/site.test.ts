// What a site holds of Python. `npm run build` writes the player that it is made from.

import { expect, test } from 'vitest';
import { DIST } from '../../src/cli/package.ts';
import { playerFiles } from '../../src/site/player-files.ts';

const pythonIn = (withPython: boolean) =>
  [...playerFiles(DIST, withPython).files.keys()].filter((path) => path.startsWith('python/'));

test('only a site that needs Python has its interpreter and its sandbox', () => {
  expect(pythonIn(false)).toEqual([]);
  expect(pythonIn(true).join()).toMatch(/sandbox-\w+\.html.*pyodide\.asm\.wasm/);
});
