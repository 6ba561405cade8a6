// Figures made of code blocks, which the reader's browser has to compile.

import { inTurns } from '../figures.ts';
import { growth } from '../growth.ts';
import type { Lab, Measure } from '../lab.ts';
import { postOf } from '../posts.ts';
import { manyFunctions } from '../sources.ts';
import { visitFigure, visitPyodide } from '../visits.ts';

const SAVE = `const fs = require('fs');
fs.writeFileSync('config.tmp', '{"theme":"dark"}');
fs.renameSync('config.tmp', 'config.json');`;

/** The time since navigation at which every figure of the post can be stepped. */
function allReady(lab: Lab, url: string): Promise<number> {
  return lab.visit(url, (page) =>
    page.evaluate(async () => {
      await reader.steppable;
      const figures = document.querySelectorAll<ReturnType<typeof reader.figure>>('step-board');
      await Promise.all(Array.from(figures, (figure) => figure.ready));
      return performance.now();
    }),
  );
}

export const blocks: Measure = async (lab) => {
  async function timesOf(posts: string[][]): Promise<number[][]> {
    const urls = await Promise.all(posts.map((sources) => postOf(lab, sources)));
    return inTurns(
      lab.rounds,
      urls.map((url) => () => allReady(lab, url)),
    );
  }
  const longer = await timesOf([[manyFunctions(15)], [manyFunctions(150)]]);
  const more = await timesOf([Array(2).fill(SAVE), Array(20).fill(SAVE)]);

  const url = await postOf(lab, [SAVE]);
  const contenders = [() => visitFigure(lab, url), () => visitPyodide(lab)];
  // The hosts compress each file when it is first asked for.
  await inTurns(1, contenders);
  const [visits, pyodide] = await lab.network.throttled(() => inTurns(lab.rounds, contenders));
  return [
    {
      name: 'three lines, on a slow line',
      unit: 'ms',
      samples: visits.map(({ ms }) => ms),
      against: { name: 'Pyodide', samples: pyodide.map(({ ms }) => ms) },
      asGain: true,
      target: { atLeast: 20 },
    },
    { name: 'three lines, until it steps', unit: 'kB', samples: visits.map(({ kB }) => kB) },
    growth('a block of 1,000 lines', 'ms', longer),
    growth('twenty figures in a post', 'ms', more),
  ];
};
