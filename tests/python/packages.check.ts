// Projects that use real packages, which `.ci/python` installs.

import { join } from 'node:path';
import { expect, test } from 'vitest';
import { explore } from '../../src/explore/explore.ts';
import { runtimeOfFiles } from '../../src/python/from-disk.ts';
import { testProjects } from '../project/projects.ts';

testProjects(new URL('projects.txt', import.meta.url));

test.each([
  ['finds the damage that two processes do to one tinydb file', 'bare', true],
  ['clears the same code under filelock', 'locked', false],
])('the search %s', async (_, how, isBroken) => {
  const folder = join(import.meta.dirname, 'packages/race');
  const runtime = await runtimeOfFiles(folder, ['insert.py', 'rule.py']);
  const stage = ['a', 'b'].map((name) => ({ file: 'insert.py', args: [name, how] }));
  const search = await explore(runtime, { stages: [stage] }, { rule: 'rule.py', seconds: 100 });
  expect(search.complete).toBe(true);
  expect(search.outcomes.some(({ complaint }) => complaint)).toBe(isBroken);
});
