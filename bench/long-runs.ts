// Makes a lesson of programs from programs/, and builds it as an author would.

import { cpSync, mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { fromRoot, stepboard } from './commands.ts';
import { folder, withFigure, type Lab } from './lab.ts';
import type { Files } from './network.ts';

export interface LongRun {
  program: string;
  size: number;
}

/** A run of next to nothing. The lesson opens on it. */
export const IDLE: LongRun = { program: 'sort', size: 2 };

/** These let a page measure its memory. */
export const ISOLATED = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};

const idOf = ({ program, size }: LongRun): string => `${program}-${size}`;

/** Gives the URL of the lesson's page. */
export async function buildLesson(lab: Lab, runs: LongRun[]): Promise<string> {
  const root = mkdtempSync(join(lab.scratch, 'course-'));
  const lesson = join(root, 'long');
  cpSync(fromRoot('bench/programs'), lesson, { recursive: true });
  const scenarios = [IDLE, ...runs].map((run) => {
    const id = idOf(run);
    const entry = `import { main } from './${run.program}.ts';
      console.log(await main(${run.size}));`;
    writeFileSync(join(lesson, `${id}.ts`), entry);
    return { id, title: id, stages: [`${id}.ts`], expect: { ends: ['returned'] } };
  });
  const panels = [{ title: 'Size', view: 'json', variable: 'size' }];
  const about = { version: 1, title: 'Long runs', question: 'How fast?', focus: 'main' };
  writeFileSync(join(lesson, 'lesson.json'), JSON.stringify({ ...about, panels, scenarios }));
  writeFileSync(join(lesson, 'en.md'), '<!-- figure -->\n');
  await stepboard(['build', lesson, '--out', join(root, 'site')]);
  const site = folder(join(root, 'site'));
  // The runs that the build recorded are withheld, so that each one timed is the worker's.
  const files: Files = (path) => (/\/run-\w+\.json$/.test(path) ? undefined : site(path));
  return `${await lab.network.host(files, ISOLATED)}en/long/`;
}

/** From the click on the run's scenario until its trace and first values are in the page. */
export async function timeRecording(page: Page, run: LongRun): Promise<number> {
  return (await page.evaluate((id) => reader.choose(id), idOf(run))).recorded;
}

/** How long the figure takes to show the step at this share of the run, with its values. */
export function timeJump(page: Page, share: number): Promise<number> {
  return page.evaluate(async (share) => {
    const start = performance.now();
    reader.figure().step = Math.round((reader.figure().stepCount - 1) * share);
    await reader.valuesShown();
    return performance.now() - start;
  }, share);
}

/** The bytes that the page and its worker hold once the garbage is gone. */
export function memoryOf(page: Page): Promise<number> {
  return page.evaluate(async () => {
    const measure = Reflect.get(performance, 'measureUserAgentSpecificMemory');
    return (await measure.call(performance)).bytes;
  });
}

/** How much more a new page holds at the end of the run than it did on the idle one. */
export function memoryOfRun(lab: Lab, url: string, run: LongRun): Promise<number> {
  return withFigure(lab, url, async (page) => {
    // Going back to the idle run would free nothing, since a figure keeps its previous run.
    const idle = await memoryOf(page);
    await timeRecording(page, run);
    await timeJump(page, 1);
    return (await memoryOf(page)) - idle;
  });
}
