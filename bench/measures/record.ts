// Recording long runs, beside line recording on Pyodide and stepping with JS-Interpreter.

import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import ts from 'typescript';
import { fromRoot } from '../commands.ts';
import { inTurns, type Figure } from '../figures.ts';
import { launchWith, withFigure, type Measure } from '../lab.ts';
import { buildLesson, IDLE, timeRecording, type LongRun } from '../long-runs.ts';
import type { PeerRun } from '../peers/page.ts';
import { pyodideReady } from '../visits.ts';

const SORT = { program: 'sort', size: 1000 };
const COMPUTING: LongRun[] = [
  SORT,
  { program: 'recursion', size: 300 },
  { program: 'churn', size: 150_000 },
  { program: 'distance', size: 32 },
  { program: 'queens', size: 9 },
];
const ON_DISK: LongRun[] = [
  { program: 'disk', size: 2000 },
  { program: 'disk-awaited', size: 2000 },
];

const twinOf = (run: LongRun): LongRun => ({ ...run, program: run.program.split('-')[0] });

function asEs5({ program, size }: LongRun): string {
  const source = readFileSync(fromRoot(`bench/programs/${program}.ts`), 'utf8');
  const script = `${source.replace('export ', '')}main(${size});`;
  return ts.transpile(script, { target: ts.ScriptTarget.ES5 });
}

/** What the figure's Output tab shows at the end of the run, and the number of its steps. */
async function resultOf(page: Page): Promise<{ output: string; steps: number }> {
  const figure = page.locator('step-board[primary]');
  const tab = figure.getByRole('tab', { name: 'Output' });
  await page.evaluate(() => (reader.figure().step = reader.figure().stepCount));
  await tab.click();
  const output = await figure
    .getByRole('tabpanel')
    .getByText(/^\s*\d+\s*$/)
    .innerText();
  await tab.click();
  return { output: output.trim(), steps: await page.evaluate(() => reader.figure().stepCount) };
}

async function compare(
  page: Page,
  run: LongRun,
  rounds: number,
  [name, peer]: [string, () => Promise<PeerRun>],
): Promise<Figure> {
  // A first run of each warms it up, and shows that both do the same work.
  await timeRecording(page, run);
  const [ours, theirs] = [await resultOf(page), await peer()];
  if (ours.output !== theirs.output) {
    throw new Error(`${run.program} gives ${ours.output}, but ${theirs.output} on ${name}.`);
  }
  const [, samples, peers] = await inTurns(rounds, [
    () => timeRecording(page, IDLE),
    () => timeRecording(page, run),
    async () => (await peer()).ms,
  ]);
  await timeRecording(page, IDLE);
  return {
    name: `${run.program}, ${ours.steps.toLocaleString('en')} steps`,
    unit: 'ms',
    samples,
    against: { name: `${name}, ${theirs.steps.toLocaleString('en')} steps`, samples: peers },
    asGain: true,
  };
}

export const record: Measure = async (lab) => {
  const url = await buildLesson(lab, [...COMPUTING, ...ON_DISK]);
  // Pyodide takes twice as long until Chromium has optimised its WebAssembly, which it does in the
  // background and piece by piece. This browser does so before any of it runs.
  const browser = await launchWith('--js-flags=--no-liftoff');
  try {
    const twin = await browser.newPage();
    await twin.goto(lab.peers);
    await pyodideReady(twin);
    return await withFigure(lab, url, async (page) => {
      const figures: Figure[] = [];
      for (const run of [...COMPUTING, ...ON_DISK]) {
        const pyodide = (): Promise<PeerRun> =>
          twin.evaluate((job) => peers.pyodide(job), twinOf(run));
        figures.push(await compare(page, run, lab.rounds, ['Pyodide', pyodide]));
      }
      const interpreter = (): Promise<PeerRun> =>
        twin.evaluate((source) => peers.interpreter(source), asEs5(SORT));
      return [...figures, await compare(page, SORT, lab.rounds, ['JS-Interpreter', interpreter])];
    });
  } finally {
    await browser.close();
  }
};
