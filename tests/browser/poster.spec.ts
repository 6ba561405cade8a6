// The figure takes over from its poster without moving anything, however late its parts come.

import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from './fixtures.ts';

const PART = /\/assets\/(?!player|worker)/;
const LATE_MS = 150;

/** Runs in the page, on the element whose shadow tree holds a figure. */
function placesOfParts({ shadowRoot }) {
  return ['.card', '.picture', '.panel.file', '.workbench', '.commands .step'].map((part) => {
    const { top, height } = shadowRoot.querySelector(part)?.getBoundingClientRect() ?? {};
    return `${part} at ${Math.round(top)}, ${Math.round(height)} tall`;
  });
}

for (const [width, language, ids] of [
  [1280, 'en', ['claim', 'load', 'race', 'tools', 'playground']],
  [700, 'zh', ['save', 'files']],
  [375, 'en', ['claim', 'lock', 'ready']],
]) {
  test(`a figure’s parts stay where its poster has them, at ${width} px`, async ({
    page,
    site,
  }) => {
    test.slow();
    await page.setViewportSize({ width, height: 900 });
    let posterSeen;
    await page.route('**/player-*', (route) => posterSeen.then(() => route.continue()));
    await page.route(PART, (route) => sleep(LATE_MS).then(() => route.continue()));
    // A test cannot measure inside a closed tree.
    await page.route(`${site}${language}/*/`, async (route) => {
      const response = await route.fetch();
      const body = (await response.text()).replace('mode="closed"', 'mode="open"');
      await route.fulfill({ response, body });
    });
    for (const id of ids) {
      let release;
      posterSeen = new Promise((resolve) => (release = resolve));
      await page.goto(`${site}${language}/${id}/`, { waitUntil: 'domcontentloaded' });
      await expect(page.locator('.poster .picture')).toBeVisible();
      const drawn = await page.locator('.poster').evaluate(placesOfParts);
      release();
      const figure = page.locator('step-board[primary]');
      await figure.evaluate((figure) => figure.ready);
      await expect(page.locator('.poster')).toBeHidden();
      expect.soft(await figure.evaluate(placesOfParts), id).toEqual(drawn);
    }
    await page.unrouteAll({ behavior: 'ignoreErrors' });
  });
}
