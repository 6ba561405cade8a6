// What a site holds of Python. `npm run build` writes the player that it is made from.

import { join } from 'node:path';
import { expect, test } from 'vitest';
import { DIST } from '../../src/cli/package.ts';
import { lazyRuntime } from '../../src/languages/of-lesson.ts';
import { lessonAround } from '../../src/lesson/around-file.ts';
import { lessonOf } from '../../src/lesson/load/lesson.ts';
import { createReader } from '../../src/lesson/load/reader.ts';
import { run } from '../../src/machine/run.ts';
import { playerFiles } from '../../src/site/player-files.ts';
import { outcomeOf } from '../../src/trace/outcome-of.ts';
import { projectWith } from '../project/projects.ts';

const pythonIn = (withPython: boolean) =>
  [...playerFiles(DIST, withPython).files.keys()].filter((path) => path.startsWith('python/'));

test('only a site that needs Python has its interpreter and its sandbox', () => {
  expect(pythonIn(false)).toEqual([]);
  expect(pythonIn(true).join()).toMatch(/sandbox-\w+\.html.*pyodide\.asm\.wasm/);
});

test('the lesson that `open` makes of a .py file is in Python', () => {
  const file = join(import.meta.dirname, 'programs/atomic_save.py');
  const folder = join(file, 'lesson');
  const { program } = lessonOf(folder, JSON.stringify(lessonAround(file, folder)), createReader());
  expect(Object.keys(program.sources)).toEqual(['atomic_save.py']);
});

test('it takes along the packages that its imports lead to, with their licences', async () => {
  const site = '.venv/lib/python3.14/site-packages';
  const top = projectWith({
    'main.py': 'import shop\nprint(shop.NAME)',
    [`${site}/shop/__init__.py`]: 'from .name import NAME',
    [`${site}/shop/name.py`]: 'NAME = "shop"',
    [`${site}/shop-1.0.dist-info/RECORD`]: 'shop/__init__.py,,\nshop-1.0.dist-info/LICENSE,,',
    [`${site}/shop-1.0.dist-info/LICENSE`]: 'Take it.',
    [`${site}/unused.py`]: '',
  });
  const folder = join(top, 'lesson');
  const written = { ...lessonAround(join(top, 'main.py'), folder), project: '..' };
  const loaded = lessonOf(folder, JSON.stringify(written), createReader());
  expect(Object.keys(loaded.program.sources).join()).not.toContain('unused');
  expect(JSON.stringify(loaded.licenses)).toContain('Take it.');
  const runtime = await lazyRuntime(loaded.program)();
  const trace = await run(runtime, { stages: [[{ file: 'main.py' }]] });
  expect([outcomeOf(trace).output, trace.steps.site.length]).toEqual([['shop\n'], 1]);
});
