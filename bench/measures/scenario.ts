// Switching scenario once the figure has loaded, beside a warm re-run on Pyodide.

import { inTurns, type Figure } from '../figures.ts';
import { withFigure, type Lab, type Measure } from '../lab.ts';
import { pyodideReady } from '../visits.ts';

/** Those that the twin has. The figure opens on the last. */
const SCENARIOS = ['duplicate', 'missing', 'self', 'new'];

function besidePyodide(lab: Lab): Promise<Figure[]> {
  return lab.visit(lab.peers, async (twin) => {
    await pyodideReady(twin);
    return withFigure(lab, `${lab.course}en/create/`, async (page) => {
      const contenders = SCENARIOS.flatMap((scenario) => [
        async () => (await page.evaluate((id) => reader.rerun(id), scenario)).recorded,
        async () => (await twin.evaluate((job) => peers.pyodide(job), { scenario })).ms,
      ]);
      const samples = await inTurns(lab.rounds * 3, contenders);
      return SCENARIOS.map((scenario, index) => ({
        name: `create, ${scenario}: a new run`,
        unit: 'ms',
        samples: samples[2 * index],
        against: { name: 'Pyodide', samples: samples[2 * index + 1] },
        target: { atMost: 0.5 },
      }));
    });
  });
}

async function everyLesson(lab: Lab): Promise<Figure[]> {
  const [fresh, kept]: number[][] = [[], []];
  let downloads = 0;
  for (const [lesson, [first, ...others]] of lab.lessons) {
    if (others.length === 0) continue;
    await withFigure(lab, `${lab.course}en/${lesson}/`, async (page) => {
      lab.network.sent.length = 0;
      const choose = async (scenario: string): Promise<number> =>
        (await page.evaluate((id) => reader.choose(id), scenario)).ready;
      for (const scenario of others) fresh.push(await choose(scenario));
      for (const scenario of [first, ...others]) kept.push(await choose(scenario));
      downloads += lab.network.sent.length;
    });
  }
  return [
    { name: 'every scenario, first time: click to ready', unit: 'ms', samples: fresh },
    { name: 'every scenario, already run: click to ready', unit: 'ms', samples: kept },
    {
      name: 'every scenario: downloads',
      unit: 'count',
      samples: [downloads],
      target: { atMost: 0 },
    },
  ];
}

export const scenario: Measure = async (lab) => [
  ...(await besidePyodide(lab)),
  ...(await everyLesson(lab)),
];
