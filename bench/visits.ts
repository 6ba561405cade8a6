// A first visit with an empty cache, to a figure or to its twin on Pyodide.

import type { Page } from '@playwright/test';
import type { Lab } from './lab.ts';

const SETTLE_MS = 200;

export interface Visit {
  /** From the start of navigation until the figure could be stepped. */
  ms: number;
  /** Gzipped, of every request that was made by then. */
  kB: number;
}

function visit(lab: Lab, url: string, steppable: (page: Page) => Promise<number>): Promise<Visit> {
  const { sent } = lab.network;
  sent.length = 0;
  return lab.visit(url, async (page) => {
    const ms = await steppable(page);
    const until = ms + (await page.evaluate(() => performance.timeOrigin));
    // The two clocks can differ by more than the gap to the page's next requests.
    await page.waitForTimeout(SETTLE_MS);
    const later = await page.evaluate(
      (ms) =>
        performance
          .getEntriesByType('resource')
          .filter(({ startTime }) => startTime > ms)
          .map(({ name }) => new URL(name).pathname),
      ms,
    );
    const early = sent.filter(({ at, path }) => at <= until && !later.includes(path));
    return { ms, kB: early.reduce((sum, { bytes }) => sum + bytes, 0) / 1000 };
  });
}

export const visitFigure = (lab: Lab, url: string): Promise<Visit> =>
  visit(lab, url, (page) => page.evaluate(() => reader.steppable));

/** The engine starts behind a lesson's recorded run. It is withheld, which shows that no step waits for it. */
export async function kBUntilStep(lab: Lab, url: string): Promise<number> {
  lab.network.withheld = /\/(worker|program|run)-/;
  const { kB } = await visitFigure(lab, url).finally(() => (lab.network.withheld = undefined));
  return kB;
}

export async function pyodideReady(page: Page): Promise<number> {
  await page.waitForLoadState('load');
  return page.evaluate(() => peers.steppable);
}

export const visitPyodide = (lab: Lab): Promise<Visit> => visit(lab, lab.peers, pyodideReady);

/** The two ways to meet a lesson's figure. */
export function addressesOf(lab: Lab, lesson: string): [name: string, url: string][] {
  return [
    [`${lesson}, page`, `${lab.course}en/${lesson}/`],
    [`${lesson}, embed`, `${lab.blog}${lesson}/`],
  ];
}
