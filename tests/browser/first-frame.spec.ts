// The figure takes over from its first frame without moving the page, however late its parts come.

import { setTimeout as sleep } from 'node:timers/promises';
import { expect, lessonIds, test } from './fixtures.ts';

const PART = /\/assets\/(?!player|worker)/;
const LATE_MS = 150;

for (const [width, language, ids] of [
  [1280, 'en', lessonIds],
  [700, 'zh', ['claim', 'save', 'race', 'playground']],
  [375, 'en', lessonIds],
]) {
  test(`a lesson’s figure has one height from the start, at ${width} px`, async ({
    page,
    site,
  }) => {
    test.slow();
    const underWay = new Set();
    page.on('request', (request) => PART.test(request.url()) && underWay.add(request));
    page.on('requestfinished', (request) => underWay.delete(request));
    await page.setViewportSize({ width, height: 900 });
    let firstFrameSeen;
    await page.route('**/player-*', (route) => firstFrameSeen.then(() => route.continue()));
    await page.route(PART, (route) => sleep(LATE_MS).then(() => route.continue()));
    for (const id of ids) {
      let release;
      firstFrameSeen = new Promise((resolve) => (release = resolve));
      await page.goto(`${site}${language}/${id}/`, { waitUntil: 'domcontentloaded' });
      underWay.clear();
      const figure = page.locator('step-board[primary]');
      const heights = await figure.evaluateHandle((figure) => {
        const seen = new Set([figure.offsetHeight]);
        new ResizeObserver(() => seen.add(figure.offsetHeight)).observe(figure);
        return seen;
      });
      // Every figure asks for this one after its first step.
      const lastPart = page.waitForResponse('**/Search-*');
      release();
      await figure.evaluate((figure) => figure.ready);
      await lastPart;
      await expect.poll(() => underWay.size).toBe(0);
      const seen = await heights.evaluate(async (seen) => {
        for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
        return [...seen];
      });
      expect.soft(seen, id).toHaveLength(1);
    }
    await page.unrouteAll({ behavior: 'ignoreErrors' });
  });
}
