// How long `stepboard build` takes, on the built-in course and on a new one.

import { join } from 'node:path';
import { stepboard } from '../commands.ts';
import { inTurns } from '../figures.ts';
import type { Measure } from '../lab.ts';

export const build: Measure = async ({ rounds, scratch }) => {
  const course = join(scratch, 'new-course');
  await stepboard(['new', course]);
  const [builtIn, fresh] = await inTurns(rounds, [
    async () => (await stepboard(['build', '--out', join(scratch, 'built-in')])).ms,
    async () => (await stepboard(['build', course, '--out', join(scratch, 'new-site')])).ms,
  ]);
  return [
    { name: 'the built-in course', unit: 'ms', samples: builtIn },
    { name: 'a new course of one lesson', unit: 'ms', samples: fresh },
  ];
};
