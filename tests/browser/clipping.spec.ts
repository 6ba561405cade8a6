// At every beat and after every refused answer, on phones and laptops, the picture can be read.

import { flawFinder } from './flaws.ts';
import { expect, lessonIds } from './fixtures.ts';
import { Reading, test } from './reading.ts';

const SCREENS = ['375×553', '375×667', '768×1024', '1280×720', '1366×657'];

test.use({ reducedMotion: 'reduce' });

/** Runs in the page: follows each link of the prose, as a reader's click does. */
async function flawsOfBeats(figure, flawsOf) {
  const flaws = [];
  for (const link of document.querySelectorAll('.guided .prose a[href^="#"]')) {
    const subjects = new URLSearchParams(link.hash.slice(1)).get('show')?.split(',');
    if (!subjects && link.parentElement.matches('strong')) flaws.push(`${link.text}: no subject`);
    link.click();
    await figure.ready;
    flaws.push(...(await flawsOf(figure, subjects)).map((flaw) => `${link.text}: ${flaw}`));
  }
  return flaws;
}

async function onEachScreen(page, check) {
  const flaws = [];
  for (const screen of SCREENS) {
    const [width, height] = screen.split('×').map(Number);
    await page.setViewportSize({ width, height });
    flaws.push(...(await check()).map((flaw) => `${screen} ${flaw}`));
  }
  return flaws;
}

for (const id of lessonIds) {
  for (const language of ['en', 'zh']) {
    test(`${id} in ${language} shows its subjects, and no text is cut off`, async ({
      page,
      read,
    }) => {
      const { figure } = await read(id, undefined, language);
      const flawsOf = await page.evaluateHandle(flawFinder);
      expect
        .soft(await onEachScreen(page, () => figure.evaluate(flawsOfBeats, flawsOf)))
        .toEqual([]);

      const challenge = new Reading(page.locator('.exercise step-board'));
      if ((await challenge.figure.count()) === 0) return;
      await challenge.figure.scrollIntoViewIfNeeded();
      await challenge.part('.challenge .primary').click();
      await expect(challenge.part('.verdict.failed')).toBeVisible();
      await challenge.part('.help button').first().click();
      await challenge.ready();
      const check = () => challenge.figure.evaluate((it, flawsOf) => flawsOf(it), flawsOf);
      expect(await onEachScreen(page, check), 'the challenge').toEqual([]);
    });
  }
}
