// Switching scenario once the figure has loaded.

import { quantile } from '../figures.ts';
import { withFigure, type Measure } from '../lab.ts';

export const scenario: Measure = async (lab) => {
  const [fresh, kept]: number[][] = [[], []];
  for (const [lesson, [first, ...others]] of lab.lessons) {
    if (others.length === 0) continue;
    await withFigure(lab, `${lab.course}en/${lesson}/`, async (page) => {
      const choose = async (scenario: string): Promise<number> =>
        (await page.evaluate((id) => reader.choose(id), scenario)).ready;
      for (const scenario of others) fresh.push(await choose(scenario));
      for (const scenario of [first, ...others]) kept.push(await choose(scenario));
    });
  }
  return [
    { name: 'first time: click to ready', unit: 'ms', samples: fresh },
    {
      name: `first time: 95th percentile of ${fresh.length}`,
      unit: 'ms',
      samples: [quantile(fresh, 0.95)],
      target: { atMost: 50 },
    },
    { name: 'already run: click to ready', unit: 'ms', samples: kept },
  ];
};
