// After process.chdir, a run names the files that it touched.

import { expect, test } from 'vitest';
import { traced } from './harness.ts';

const START = `import fs from 'node:fs'; fs.mkdirSync('a');`;

test('an open file keeps its path, wherever the process goes', async () => {
  const { moves } = await traced(`${START}
    const outer = fs.openSync('f', 'w');
    process.chdir('a');
    const inner = await fs.promises.open('f', 'w');
    fs.writeSync(outer, '1');
    process.chdir('..');
    await inner.write('2');`);
  expect(moves.filter(({ op }) => op === 'write').map(({ path }) => path)).toEqual(['f', 'a/f']);
});

test.each([
  [`process.chdir('a'); fs.renameSync('../a', '../b');`, 'Renaming the working folder'],
  [`fs.createWriteStream('/dev/null').on('error', () => {});`, 'fs.open with /dev/null'],
])('%s is refused', async (code, words) => {
  const { end } = await traced(`${START} try { ${code} } catch {}`);
  expect(JSON.stringify(end)).toContain(words);
});
