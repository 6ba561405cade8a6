// Runs of a million steps: how soon any step shows, and how much memory a step takes.

import { inTurns, type Figure } from '../figures.ts';
import { withFigure, type Measure } from '../lab.ts';
import { buildLesson, IDLE, memoryOfRun, timeJump, timeRecording } from '../long-runs.ts';

const RUNS = [
  { program: 'sort', size: 1180 },
  { program: 'recursion', size: 370 },
  { program: 'churn', size: 200_000 },
  { program: 'distance', size: 36 },
];

export const million: Measure = async (lab) => {
  const url = await buildLesson(lab, RUNS);
  const figures: Figure[] = [];
  for (const run of RUNS) {
    let steps = 0;
    const [recording, anywhere, nearEnd] = await withFigure(lab, url, (page) =>
      inTurns(lab.rounds, [
        () => timeRecording(page, run),
        () => timeJump(page, Math.random()),
        // The worst case: the run is made again up to the step.
        () => timeJump(page, 0.99 + Math.random() / 100),
        async () => {
          steps = await page.evaluate(() => reader.figure().stepCount);
          return timeRecording(page, IDLE);
        },
      ]),
    );
    const name = `${run.program}, ${steps.toLocaleString('en')} steps`;
    const against = { name: 'recording', samples: recording };
    const perStep = (await memoryOfRun(lab, url, run)) / steps;
    figures.push(
      { name: `${name}: any step`, unit: 'ms', samples: anywhere, against, target: { atMost: 2 } },
      {
        name: `${name}: a late step`,
        unit: 'ms',
        samples: nearEnd,
        against,
        target: { atMost: 2 },
      },
      { name: `${name}: a step holds`, unit: 'bytes', samples: [perStep], target: { atMost: 32 } },
    );
  }
  return figures;
};
