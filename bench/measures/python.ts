// A Python lesson on a slow line: its first step, its first fault, and a run that needs the interpreter.

import { inTurns, type Figure } from '../figures.ts';
import { withFigure, type Lab, type Measure } from '../lab.ts';
import { visitFigure, visitPyodide } from '../visits.ts';

const pageOf = (lab: Lab, lesson: string): string => `${lab.course}en/${lesson}/`;

/** From the press on Break it until the run with the menu's first fault can be stepped. */
function firstFault(lab: Lab): Promise<number> {
  return withFigure(lab, pageOf(lab, 'create-python'), async (page) => {
    const start = await page.evaluate(() => (reader.part('.break-it').click(), performance.now()));
    await page.locator('.fault-menu .codes button').first().waitFor();
    return page.evaluate(async (start) => {
      await reader.timeRun(() => reader.part('.fault-menu .codes button').click());
      return performance.now() - start;
    }, start);
  });
}

function otherFault(lab: Lab): Promise<number> {
  return withFigure(lab, pageOf(lab, 'create-python'), (page) =>
    page.evaluate(async () => {
      const figure = document.querySelector<HTMLElement & { ready: Promise<void> }>('step-board')!;
      const start = performance.now();
      figure.setAttribute('plan', '0.chmod=EIO');
      await figure.ready;
      return performance.now() - start;
    }),
  );
}

export const python: Measure = async (lab) => {
  const contenders = [
    async () => (await visitFigure(lab, pageOf(lab, 'create-python'))).ms,
    async () => (await visitFigure(lab, pageOf(lab, 'create'))).ms,
    async () => (await visitPyodide(lab)).ms,
    () => firstFault(lab),
    () => otherFault(lab),
  ];
  // The hosts compress each file when it is first asked for.
  await inTurns(1, contenders);
  const [samples, typescript, pyodide, first, other] = await lab.network.throttled(() =>
    inTurns(lab.rounds, contenders),
  );
  const firstStep: Figure = { name: 'create in Python: first step', unit: 'ms', samples };
  return [
    // A tenth is allowed for noise.
    { ...firstStep, against: { name: 'TypeScript', samples: typescript }, target: { atMost: 1.1 } },
    {
      ...firstStep,
      against: { name: 'Pyodide', samples: pyodide },
      asGain: true,
      target: { atLeast: 20 },
    },
    { name: 'its first Break it', unit: 'ms', samples: first, target: { atMost: 1000 } },
    { name: 'a fault that was not recorded', unit: 'ms', samples: other },
  ];
};
