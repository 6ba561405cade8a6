// How long a short command takes.

import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { randomBoard } from '../boards.ts';
import { fromRoot, stepboard } from '../commands.ts';
import { inTurns } from '../figures.ts';
import type { Measure } from '../lab.ts';

const playground = (file: string): string => fromRoot(`lessons/playground/${file}`);

const COMMANDS = {
  'trace, a short file': ['trace', playground('setup.ts')],
  'trace, with a setup': ['trace', playground('main.ts'), '--setup', playground('setup.ts')],
  'tasks show, 20 tasks': ['tasks', 'show'],
};

export const start: Measure = async ({ rounds, scratch }) => {
  mkdirSync(join(scratch, '.tasks'), { recursive: true });
  writeFileSync(join(scratch, '.tasks/tasks.json'), randomBoard(20));
  const ran = await inTurns(
    rounds * 3,
    Object.values(COMMANDS).map((args) => () => stepboard(args, scratch)),
  );
  return Object.keys(COMMANDS).map((name, index) => ({
    name,
    unit: 'ms',
    samples: ran[index].map(({ ms }) => ms),
    target: { atMost: 250 },
  }));
};
