// `verify` from `stepboard/test`, in a Node process of its own.

import { pathToFileURL } from 'node:url';
import { fromRoot } from '../commands.ts';
import { growthOfCommand } from '../growth.ts';
import type { Measure } from '../lab.ts';
import { folderWith } from '../sources.ts';

const saving = (saves: number): string => `import * as fs from 'node:fs';
  for (let i = 1; i <= ${saves}; i++) {
    fs.writeFileSync('count.tmp', String(i));
    fs.renameSync('count.tmp', 'count');
  }`;

const CHECK = `import { verify } from '${pathToFileURL(fromRoot('dist/test/index.js'))}';
  await verify({
    file: process.argv[2],
    faults: ['kill', 'error'],
    seconds: 120,
    rule: ({ files }) => (files.count === '' ? 'The count is lost.' : undefined),
  });`;

export const verify: Measure = (lab) => {
  const cwd = folderWith(lab, { 'check.mjs': CHECK, '5.mjs': saving(5), '50.mjs': saving(50) });
  const commands = ['5.mjs', '50.mjs'].map((file) => ['check.mjs', file]);
  return growthOfCommand('50 saves, with a kill or an error anywhere', lab.rounds, commands, cwd);
};
