// The searches of the lessons on locks and SQLite, in the page and in its default time.

import type { Page } from '@playwright/test';
import { inTurns, type Figure } from '../figures.ts';
import { withFigure, type Measure } from '../lab.ts';

/** Each fault that a lesson shows, and its twin. */
const SCENARIOS = {
  flock: ['tidy', 'kept', 'opposite', 'ordered', 'killed'],
  statement: ['check', 'begin', 'immediate', 'one'],
  commit: ['commit', 'full', 'off'],
  wal: ['full', 'normal', 'off'],
};

interface Searched {
  ms: number;
  verdict: string;
}

/** From the press on Search, so the first in a page waits for the interpreter too. */
async function search(page: Page, scenario: string): Promise<Searched> {
  const figure = page.locator('step-board').first();
  await figure.locator(`input[value="${scenario}"]`).check();
  await figure.evaluate((it: HTMLElement & { ready: Promise<void> }) => it.ready);
  const tab = figure.getByRole('tab', { name: 'Every schedule' });
  if ((await tab.getAttribute('aria-selected')) !== 'true') await tab.click();
  const button = figure.getByRole('button', { name: 'Search', exact: true });
  await button.click();
  const start = performance.now();
  await button.waitFor({ timeout: 60_000 });
  const ms = performance.now() - start;
  return { ms, verdict: await figure.locator('.search .summary').innerText() };
}

export const series: Measure = async (lab) => {
  const figures: Figure[] = [];
  for (const [lesson, scenarios] of Object.entries(SCENARIOS)) {
    const results = await withFigure(lab, `${lab.course}en/${lesson}/`, (page) =>
      inTurns(
        Math.ceil(lab.rounds / 3),
        scenarios.map((scenario) => () => search(page, scenario)),
      ),
    );
    for (const [index, rounds] of results.entries()) {
      const verdicts = [...new Set(rounds.map(({ verdict }) => verdict))].join(' Or: ');
      figures.push({
        name: `${lesson}, ${scenarios[index]}: ${verdicts}`,
        unit: 'ms',
        samples: rounds.map(({ ms }) => ms),
        target: { atMost: 7000 },
      });
    }
  }
  return figures;
};
