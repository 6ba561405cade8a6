// The figure in a post: its height, what stays in view, Play, motion and the compact form.

import { loaderTag, test } from './embedding.ts';
import { expect } from './fixtures.ts';
import { flawFinder } from './flaws.ts';
import { Reading } from './reading.ts';

async function embed({ page, post, site }, attributes: string, width = 720) {
  const css = `body { margin: 0 } step-board { width: ${width}px }`;
  await post(`${loaderTag(site)}<step-board ${attributes}></step-board>`, { css });
  const it = new Reading(page.locator('step-board'));
  await expect(it.part('.picture')).toBeVisible();
  await it.ready();
  return it;
}

/** Runs in the page: goes through every scenario, and lists what is wrong at a few of its steps. */
async function faultsOfLayout(figure, [limit, flawsOf]) {
  const root = figure.shadowRoot;
  const faults = new Set();
  const box = (selector) => root.querySelector(selector)?.getBoundingClientRect();
  const holds = (outer, inner) => inner.top >= outer.top - 1 && inner.bottom <= outer.bottom + 1;
  const scenarios = root.querySelectorAll('[name=scenario]');
  if (scenarios.length === 0) return ['no scenario to choose'];
  for (const { value: scenario } of scenarios) {
    figure.show({ scenario });
    await figure.ready;
    const places = new Set();
    for (const share of [0, 0.6, 1]) {
      figure.step = figure.stepCount * share;
      for (const flaw of await flawsOf(figure)) faults.add(`${scenario}: ${flaw}`);
      const [card, line] = [box('.card'), box('.code :is(.line, .cm-line).current')];
      places.add(`${card.height} ${box('.picture').top} ${box('.controls').top}`);
      const checks = {
        'too tall': card.height > limit,
        'buttons out of the figure': !holds(card, box('.commands')),
        'outcome out of view': share === 1 && !holds(box('.workbench'), box('.outcome')),
        'marked line out of view': line && !holds(box('.code'), line),
        'wider than the figure': root.querySelector('.card').scrollWidth > card.width,
        'code cut off': [...root.querySelectorAll('.listing')].some(
          (code) => code.scrollWidth > code.clientWidth,
        ),
      };
      for (const fault in checks) if (checks[fault]) faults.add(`${scenario}: ${fault}`);
    }
    if (places.size > 1) faults.add(`${scenario}: it shifts, ${[...places].join(' / ')}`);
  }
  return [...faults];
}

for (const [width, limit, lang] of [
  [720, 680, 'en'],
  [375, 800, 'zh'],
]) {
  test(`at ${width} px a figure in a post fits ${limit} px, keeps still and cuts nothing off`, async ({
    page,
    post,
    site,
  }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    for (const id of ['race', 'miswired', 'log', 'playground']) {
      const it = await embed({ page, post, site }, `lesson="${id}" lang="${lang}"`, width);
      const flawsOf = await page.evaluateHandle(flawFinder);
      expect.soft(await it.figure.evaluate(faultsOfLayout, [limit, flawsOf]), id).toEqual([]);
    }
  });
}

test('a compact figure has the picture, the code, Back, Step and Play', async ({
  page,
  post,
  site,
}) => {
  const it = await embed({ page, post, site }, 'lesson="claim" scenario="blocked" compact');
  await expect(it.part('.controls button')).toHaveText(['Back', 'Step', 'Play']);
  await expect(it.figure.getByRole('radio').or(it.figure.getByRole('tab'))).toHaveCount(0);
  await expect(it.panel('Persisted file')).toBeVisible();
  await expect(it.line()).toBeVisible();
});

test('Play steps by itself until a breakpoint, the end or the reader’s own move', async ({
  page,
  post,
  site,
}) => {
  const it = await embed({ page, post, site }, 'lesson="claim" breakpoints="26"');
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  const wait = async () => {
    for (let turn = 0; turn < 12; turn++) await page.clock.runFor(5_000);
  };
  await it.press('Play');
  await expect(it.button('Pause')).toBeVisible();
  await it.press('Back');
  await wait();
  expect(await it.step()).toBe(0);
  await it.press('Play', 'Break it');
  await wait();
  await expect(it.figure.getByRole('dialog')).toBeVisible();
  await it.press('Break it', 'Play');
  await wait();
  await expect(it.line()).toContainText('await saveBoard');
  await it.press('Play');
  await wait();
  await expect(it.status()).toContainText('Finished');
  await expect(it.button('Play')).toBeVisible();
});

test('a commit travels, unless the reader goes back or asks for less motion', async ({
  page,
  post,
  site,
}) => {
  const it = await embed({ page, post, site }, 'lesson="claim" at="await saveBoard"');
  const travels = (command: string) =>
    it.part(`.commands .${command}`).evaluate(async (button) => {
      button.click();
      await Promise.resolve();
      return button.getRootNode().querySelectorAll('.travel').length;
    });
  expect([await travels('step'), await travels('back')]).toEqual([1, 0]);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  expect(await travels('step')).toBe(0);
});
