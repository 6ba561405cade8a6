// What must hold for every view: axe finds nothing in either theme, and nothing scrolls sideways.

import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Page } from '@playwright/test';
import { expect } from './fixtures.ts';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** With `part`, only that element of the page is checked, which is quicker. */
export async function audit(page: Page, name: string, part?: string) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE);
  const violations = (options) =>
    page.evaluate(
      async ([part, options]) => {
        // A box is measured in the frame after a resize, and folded in the next.
        for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
        const { violations } = await axe.run(part ?? document, {
          ...options,
          resultTypes: ['violations'],
          // The sandbox's frame is hidden, and axe would wait for an answer from it.
          iframes: false,
        });
        return violations.flatMap(({ id, nodes }) =>
          nodes.map(({ target, failureSummary }) => `${id}: ${target}: ${failureSummary}`),
        );
      },
      [part, options],
    );

  await page.emulateMedia({ colorScheme: 'light', reducedMotion: 'reduce' });
  expect.soft(await violations({ rules: { 'target-size': { enabled: true } } }), name).toEqual([]);

  const wide = page.viewportSize()!;
  await page.setViewportSize({ width: 320, height: 640 });
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect
    .poll(() => page.evaluate(() => document.documentElement.scrollWidth), `${name}, at 320 px`)
    .toBe(320);
  const runOnly = ['color-contrast', 'link-in-text-block', 'scrollable-region-focusable'];
  expect.soft(await violations({ runOnly }), `${name}, dark and narrow`).toEqual([]);
  await page.setViewportSize(wide);
}
