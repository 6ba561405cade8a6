// A lesson's text leads its figure, and the two are on screen together.

import type { Locator, Page } from '@playwright/test';
import { expect, lessonIds } from './fixtures.ts';
import { test } from './reading.ts';

const beat = (page: Page, title: string) =>
  page.locator('.guided p', { has: page.getByRole('link', { name: title, exact: true }) });
const current = (page: Page) => page.locator('.guided a[aria-current=step]');

/** Brings the beat just past the reading line, and lets the page hear of it. */
const scrollTo = (paragraph: Locator, height = 0.38) =>
  paragraph.evaluate(async (it, height) => {
    scrollBy(0, it.getBoundingClientRect().top - innerHeight * height);
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  }, height);

/** Presses each link from the window's edge. Lists what is then cut off or covered. */
function hiddenAfterEachLink(page: Page) {
  return page.evaluate(async () => {
    const figure = document.querySelector('step-board[primary]');
    const inFigure = (selector) => [...figure.shadowRoot.querySelectorAll(selector)];
    const shows = (element) => {
      const { left, top, bottom, width } = element.getBoundingClientRect();
      const x = left + Math.min(width / 2, 60);
      const root = element.getRootNode();
      return [top + 3, bottom - 3].every((y) => element.contains(root.elementFromPoint(x, y)));
    };
    const hidden = [];
    for (const [index, link] of document
      .querySelectorAll('.guided .prose a[href^="#"]')
      .entries()) {
      link.scrollIntoView({ block: index % 2 ? 'start' : 'end' });
      link.click();
      await figure.ready;
      const missing = () => {
        const panels = inFigure('.panel, .lane');
        const files = inFigure('.panel.file');
        return Object.entries({
          paragraph: shows(link.closest('p, li, tr')),
          Step: inFigure('button.primary').some(shows),
          'the marked line': inFigure('.current').some(shows),
          'the file’s panel': (files.length > 0 ? files : panels).some(shows),
        }).flatMap(([name, seen]) => (seen ? [] : `${link.textContent}: ${name}`));
      };
      for (let frame = 0; frame < 30 && (frame < 2 || missing().length > 0); frame++) {
        await new Promise(requestAnimationFrame);
      }
      hidden.push(...missing());
    }
    return hidden;
  });
}

for (const id of lessonIds) {
  test(`${id}: after any link, its paragraph, Step, the line and the file show together`, async ({
    page,
    read,
  }) => {
    test.slow();
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await read(id);
    for (const [width, height] of [
      [1440, 900],
      [1280, 720],
      [1366, 650],
      [1024, 768],
    ]) {
      await page.setViewportSize({ width, height });
      expect.soft(await hiddenAfterEachLink(page), `${width}×${height}`).toEqual([]);
    }
  });
}

test('scrolling takes the figure from beat to beat, and back to its start', async ({
  page,
  read,
}) => {
  const it = await read('claim');
  const entries = await page.evaluate(() => history.length);
  await scrollTo(beat(page, 'Nothing counts yet'));
  await expect(current(page)).toHaveText('Nothing counts yet');
  await expect(it.line()).toContainText('await saveBoard');
  await scrollTo(beat(page, 'And if the replace fails?'));
  await expect(it.status()).toContainText('save_failed');
  await scrollTo(beat(page, 'Make a copy'));
  await expect(it.line()).toContainText('findTask(candidate');
  await scrollTo(page.locator('h1'));
  await expect(current(page)).toHaveCount(0);
  await expect.poll(it.step).toBe(0);
  expect(await page.evaluate(() => history.length)).toBe(entries);
});

test('scrolling leaves alone what the reader did by hand, until they ask', async ({
  page,
  read,
}) => {
  const it = await read('claim');
  const resume = page.getByRole('button', { name: 'Follow the text' });
  await expect(resume).toBeHidden();
  await it.press('Step');
  const step = await it.step();
  await scrollTo(beat(page, 'And if the replace fails?'));
  await scrollTo(beat(page, 'The commit'));
  await it.ready();
  expect(await it.step()).toBe(step);

  await resume.click();
  await expect(it.line()).toContainText('return structuredClone');
  await page.keyboard.press('ArrowLeft');
  await expect(resume).toBeVisible();
  await scrollTo(beat(page, 'Make a copy'));
  await it.ready();
  await expect(it.line()).toContainText('await saveBoard');

  const [button, text] = [await resume.boundingBox(), await current(page).boundingBox()];
  expect(button.x).toBeGreaterThan(text.x + text.width);
  await scrollTo(page.locator('h1'));
  await resume.click();
  await expect(current(page)).toHaveText('The commit');
  await expect(current(page)).toBeInViewport();
  await expect(it.line()).toContainText('return structuredClone');
});

test('a prediction leads to the step with its answer, and a link uncovers the picture', async ({
  page,
  read,
}) => {
  const it = await read('race');
  await it.tab('Every schedule');
  await page.locator('.prose a[href*="scenario=manual"]').first().click();
  await expect(it.part('.picture')).toBeVisible();
  await page.locator('.prediction input').first().check();
  await page.getByRole('button', { name: 'Check my answer' }).click();
  await page.getByRole('link', { name: 'See it in the figure' }).click();
  await expect(it.status()).not.toBeEmpty();
});

test('a pressed beat holds while the line passes earlier ones, and the keys step', async ({
  page,
  read,
}) => {
  const it = await read('claim');
  await scrollTo(beat(page, 'First, only questions'));
  await beat(page, 'Half a change').click({ position: { x: 40, y: 60 } });
  await scrollTo(beat(page, 'Make a copy'));
  await expect(current(page)).toHaveText('Half a change');
  await expect(it.line()).toContainText('claimed.owner = owner');
  await page.keyboard.press('ArrowRight');
  await expect(it.line()).toContainText('candidate.revision += 1');
  await page.keyboard.press('Tab');
  await expect(page.getByRole('link', { name: 'Nothing counts yet' })).toBeFocused();
});

test('Back after a link stays in the lesson, and returns the figure', async ({ page, read }) => {
  const it = await read('claim');
  await page.getByRole('link', { name: 'Half a change' }).dispatchEvent('click');
  await page.getByRole('link', { name: 'still blocked' }).dispatchEvent('click');
  await expect(it.status()).toContainText('blocked');
  await page.goBack();
  await expect(it.line()).toContainText('claimed.owner = owner');
  await expect(current(page)).toHaveText('Half a change');
  await page.goBack();
  await expect(page).toHaveURL(/\/en\/claim\/$/);
  await expect.poll(it.step).toBe(0);
});

test('the other language opens on the same beat, and the text goes on leading', async ({
  page,
  read,
}) => {
  const it = await read('claim');
  await scrollTo(beat(page, 'The commit'));
  await page.locator('.stage-bar [hreflang]').dispatchEvent('click');
  await expect(current(page)).toHaveText('提交');
  await expect(current(page)).toBeInViewport();
  await scrollTo(beat(page, '要是替换失败呢？'));
  await expect(it.status()).toContainText('save_failed');
});

test('another language or edition keeps the paragraph, the step and the breakpoints', async ({
  page,
  read,
}) => {
  const it = await read('claim');
  await scrollTo(beat(page, 'Half a change'));
  await expect(it.line()).toContainText('claimed.owner = owner');
  await it.choose('replace_error');
  await it.figure.evaluate((it) => it.show({ scenario: 'replace_error', at: 'await saveBoard' }));
  await it.toggleBreakpoint(25);
  const place = () => it.figure.evaluate(async (figure) => (await figure.ready, figure.place));
  const top = async () => Math.round((await current(page).boundingBox()).y / 10);
  const [before, height] = [await place(), await top()];
  const switchTo = (name) => page.locator('.stage-bar').getByRole('link', { name }).click();

  await switchTo('中文');
  await expect(it.button('单步')).toBeVisible();
  await expect.poll(place).toEqual(before);
  await expect.poll(top).toBe(height);
  await switchTo('Python');
  await expect(it.line()).toContainText('save_board(folder, candidate)');
  await expect.poll(top).toBe(height);
  const { scenario, breakpoints } = await place();
  expect(scenario).toBe('replace_error');
  await expect(it.part(`[data-line='${breakpoints[0].line}']`)).toContainText('revision += 1');

  await page.locator('.resume').click();
  await switchTo('TypeScript');
  await expect(it.line()).toContainText('claimed.owner = owner;');
  expect((await place()).breakpoints).toEqual(before.breakpoints);
  await scrollTo(beat(page, '提交'));
  await expect(it.line()).toContainText('return structuredClone');
});

test('on a phone the picture and Step stay pinned above the beat', async ({ page, read }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const it = await read('claim');
  await scrollTo(beat(page, 'The commit'), 0.62);
  await expect(it.line()).toContainText('return structuredClone');
  // At the end of a run, the outcome can leave a wrapped line only its first row.
  const hidden = await hiddenAfterEachLink(page);
  expect(hidden.filter((what) => !what.endsWith('the marked line'))).toEqual([]);

  // At the page's top the figure is not pinned yet.
  for (const paragraph of [page.locator('h1'), beat(page, 'The commit')]) {
    await scrollTo(paragraph, 0.62);
    const [url, box] = [page.url(), await paragraph.boundingBox()];
    await page.getByRole('button', { name: 'Enlarge' }).dispatchEvent('click');
    const shrink = page.getByRole('button', { name: 'Back to the text' });
    for (const button of [it.button('Share'), it.button('Step'), shrink]) {
      await expect(button).toBeInViewport({ ratio: 1 });
    }
    await shrink.click();
    expect([page.url(), await paragraph.boundingBox()]).toEqual([url, box]);
  }
});

test('one press plays the home story to its end, and a press in the figure stops it', async ({
  page,
  site,
}) => {
  await page.clock.install();
  await page.goto(`${site}en/`);
  const figure = page.locator('step-board[primary]');
  const play = page.getByRole('button', { name: 'Watch in 15 seconds' });
  const moments = page.locator('.story a');
  await expect(figure.getByRole('button', { name: 'Step', exact: true })).toBeVisible();
  // Otherwise a moment could pass by itself before a slow machine has seen it.
  await page.clock.pauseAt(Date.now() + 60_000);
  await play.click();
  for (const moment of await moments.all()) {
    await expect(moment).toHaveAttribute('aria-current');
    await figure.evaluate((it) => it.ready);
    await page.clock.fastForward(2500);
  }
  await expect(figure.getByRole('status')).toContainText('save_failed');

  await play.click();
  await figure.getByRole('button', { name: 'Step', exact: true }).click();
  await page.clock.fastForward(5000);
  await expect(play).toBeVisible();

  await page.setViewportSize({ width: 375, height: 667 });
  const sentence = page.locator('.story a:visible');
  await expect(sentence).toHaveText(/copies the board/);
  await figure.evaluate((it) => (it.step = 1e9));
  await expect(sentence).toHaveText(/committed/);
  expect((await sentence.boundingBox()).y).toBeGreaterThan((await figure.boundingBox()).y);
  await figure.evaluate((it) => it.show({ scenario: 'blocked' }));
  await expect(sentence).toHaveCount(0);
});
