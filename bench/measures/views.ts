// Stepping while a view shows 1,000 objects or a file of 1 MB, beside a tenth of that.

import { inTurns, quantile, type Figure } from '../figures.ts';
import { growth } from '../growth.ts';
import { withFigure, type Lab, type Measure } from '../lab.ts';
import { postOf } from '../posts.ts';
import { FRAME_MS, pressUntilSpent } from '../presses.ts';

const WRITE = `import * as fs from 'node:fs';`;

/** Each makes its data in one line, and then changes it in each of twenty turns. */
const PROGRAMS: Record<string, (size: number) => string> = {
  '1,000 objects': (size) => `
    const items = Array.from({ length: ${size} }, (_, id) => ({ id, done: false }));
    for (let i = 0; i < 20; i++) items[(i * 37) % items.length].done = true;`,
  '1 MB of text': (size) => `${WRITE}
    fs.writeFileSync('log.txt', 'one line of a log, of forty characters.\\n'.repeat(${size * 25}));
    for (let i = 0; i < 20; i++) fs.appendFileSync('log.txt', 'turn ' + i + '\\n');`,
  '1 MB of bytes': (size) => `${WRITE}
    fs.writeFileSync('log.bin', Buffer.alloc(${size * 1000}, 0xfe));
    for (let i = 0; i < 20; i++) fs.appendFileSync('log.bin', Buffer.from([0, i]));`,
};

async function stepThrough(lab: Lab, source: string): Promise<{ first: number; steps: number[] }> {
  return withFigure(lab, await postOf(lab, [source]), async (page) => ({
    first: await page.evaluate(() => reader.steppable),
    steps: [...(await pressUntilSpent(page, 'Step')), ...(await pressUntilSpent(page, 'Back'))],
  }));
}

export const views: Measure = async (lab) => {
  const figures: Figure[] = [];
  for (const [name, source] of Object.entries(PROGRAMS)) {
    const visits = await inTurns(
      lab.rounds,
      [100, 1000].map((size) => () => stepThrough(lab, source(size))),
    );
    const slowest = visits.map((all) => all.map(({ steps }) => quantile(steps, 0.95)));
    const firsts = visits.map((all) => all.map(({ first }) => first));
    figures.push(
      growth(`${name}: until it steps`, 'ms', firsts),
      growth(`${name}: a step`, 'ms', slowest),
      {
        name: `${name}: 95th percentile`,
        unit: 'ms',
        samples: slowest[1],
        target: { atMost: FRAME_MS },
      },
    );
  }
  return figures;
};
