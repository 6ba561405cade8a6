import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from './command.ts';

const browsersIn = (path: string) =>
  readFileSync(join(ROOT, path), 'utf8')
    .replace('Chrome or Edge', 'Chrome')
    .match(/(Chrome|Firefox|Safari) \d+(\.\d+)?/g) ?? [];

test('the manual states the oldest browsers that the loader names', () => {
  const named = browsersIn('src/embed/loader/no-player.ts');
  expect(named).toHaveLength(3);
  expect(browsersIn('docs/embedding.md')).toEqual(expect.arrayContaining(named));
});
