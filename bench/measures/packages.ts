// A program that uses a package: under `trace`, and built into a lesson.

import { mkdtempSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { fromRoot, stepboard, STEPBOARD } from '../commands.ts';
import { inTurns, type Figure } from '../figures.ts';
import { growthOfCommand } from '../growth.ts';
import { folder, type Lab, type Measure } from '../lab.ts';
import { folderWith } from '../sources.ts';
import { kBUntilStep } from '../visits.ts';

const PROGRAMS = {
  lowdb: (saves: number) => `import { JSONFilePreset } from 'lowdb/node';
    const db = await JSONFilePreset('db.json', { count: 0 });
    for (let i = 0; i < ${saves}; i++) await db.update((data) => data.count++);`,
  atomically: (saves: number) => `import { writeFile } from 'atomically';
    for (let i = 0; i < ${saves}; i++) await writeFile('count', String(i));`,
};

async function asLesson(lab: Lab, name: string, cwd: string): Promise<Figure[]> {
  await stepboard(['new', 'course', '--from', '2.mjs'], cwd);
  const out = mkdtempSync(join(cwd, 'site-'));
  const url = `${await lab.network.host(folder(out))}en/2/`;
  const [builds, visits] = await inTurns(lab.rounds, [
    async () => (await stepboard(['build', 'course', '--out', out], cwd)).ms,
    () => kBUntilStep(lab, url),
  ]);
  return [
    { name: `${name}: build a lesson`, unit: 'ms', samples: builds },
    { name: `${name}: until it steps`, unit: 'kB', samples: visits, target: { atMost: 160 } },
  ];
}

export const packages: Measure = async (lab) => {
  const figures: Figure[] = [];
  for (const [name, source] of Object.entries(PROGRAMS)) {
    const files = [2, 100, 1000].map((saves) => [`${saves}.mjs`, source(saves)]);
    const cwd = folderWith(lab, Object.fromEntries(files));
    symlinkSync(fromRoot('node_modules'), join(cwd, 'node_modules'));
    const commands = ['100.mjs', '1000.mjs'].map((file) => [STEPBOARD, 'trace', file]);
    figures.push(
      ...(await growthOfCommand(`${name}, trace of 1,000 saves`, lab.rounds, commands, cwd)),
      ...(await asLesson(lab, name, cwd)),
    );
  }
  return figures;
};
