// The share menu: all that it hands out opens the step that was on show.

import { readFileSync } from 'node:fs';
import { button, example, ready, stepOf, test, underMore } from './embedding.ts';
import { expect } from './fixtures.ts';
import { difference } from './pictures.ts';
import { CLAIM_SOURCE } from './sources.ts';

/** Stands on the save line of a run whose replace fails, with a breakpoint, and opens the menu. */
async function share(page, site) {
  const query = 'lesson=claim&scenario=replace_error&at=await+saveBoard&breakpoints=21';
  await page.goto(`${site}embed/?${query}`);
  await button(page, 'Share').click();
  const text = async (name) => {
    await expect(page.getByRole('textbox', { name })).toHaveValue(/#v1=/);
    return page.getByRole('textbox', { name }).inputValue();
  };
  const [link, element, frame] = [await text('Link'), await text('Element'), await text('Iframe')];
  return { link, element, frame, step: await stepOf(page.locator('step-board')) };
}

async function expectSamePlace(within, step) {
  const figure = within.locator('step-board').first();
  await expect(figure.getByRole('radio', { name: 'Replace fails' })).toBeChecked();
  await ready(figure);
  expect(await stepOf(figure)).toBe(step);
  await expect(figure.getByRole('region', { name: 'Candidate copy' })).toContainText('rev 6');
  await expect(figure.locator('.listing .breakpoint')).toHaveAttribute('data-line', '21');
}

test('the link and both snippets open the same scenario, step and breakpoint', async ({
  page,
  post,
  site,
}) => {
  const { link, element, frame, step } = await share(page, site);
  expect(link.startsWith(`${site}en/claim/#`)).toBe(true);
  await page.goto(link);
  await expectSamePlace(page, step);
  await post(element);
  await expectSamePlace(page, step);
  await post(frame);
  await expectSamePlace(page.frameLocator('iframe'), step);
});

test('where no script runs, the snippets show a link and the code', async ({
  page,
  post,
  site,
}) => {
  const { link, element, frame } = await share(page, site);
  for (const snippet of [element, frame]) {
    expect(snippet).not.toMatch(/[{}]|\n\s*\n/);
    await post(snippet, { policy: "default-src 'none'" });
    await expect(page.getByRole('link')).toHaveAttribute('href', link);
    const code = await page.locator('pre').textContent();
    expect(code).toMatch(/^export async function claimTask[^]*\n}$/);
    expect(CLAIM_SOURCE).toContain(code);
  }
});

test('Copy copies, the menu follows the step, and Escape gives the focus back', async ({
  page,
  context,
  site,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const { link } = await share(page, site);
  const row = page.getByRole('group', { name: 'Link' });
  await button(row, 'Copy').click();
  await expect(button(row, 'Copied')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(link);
  await page.keyboard.press('ArrowLeft');
  await expect(row.getByRole('textbox')).not.toHaveValue(link);

  await page.evaluate(() => (navigator.clipboard.writeText = () => Promise.reject(new Error())));
  await button(row, 'Copy').click();
  await expect(row.getByRole('alert')).toContainText('copy it yourself');
  await expect(row.getByRole('textbox')).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(button(page, 'Share')).toBeFocused();

  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toBeVisible();
  await button(page, 'Step').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('the picture looks like the figure, under the strict policy', async ({ page, post, site }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await post(example('A lesson', 'html', site));
  await underMore(page, 'Run');
  await page.mouse.move(0, 0);
  await page.locator('.tools').evaluate((it) => (it.style.opacity = 0));
  const onScreen = await page.locator('.card').screenshot();
  await page.locator('.tools').evaluate((it) => (it.style.opacity = 1));
  await button(page, 'Share').click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Save PNG').click(),
  ]);
  expect(download.suggestedFilename()).toBe('claim-blocked.png');
  await expect(page.locator('iframe')).toHaveCount(0);
  expect(await difference(onScreen, readFileSync(await download.path()))).toBeLessThan(0.005);
});

/** Saves the picture, and reads the markup of the SVG image that it is drawn from. */
async function drawn(page, selector, property) {
  await page.evaluate(() => {
    const { serializeToString } = XMLSerializer.prototype;
    XMLSerializer.prototype.serializeToString = function (svg) {
      return (window.drawn = serializeToString.call(this, svg));
    };
  });
  await button(page, 'Share').first().click();
  await Promise.all([page.waitForEvent('download'), button(page, 'Save PNG').click()]);
  return page.evaluate(
    ([selector, property]) => {
      const svg = new DOMParser().parseFromString(window.drawn, 'image/svg+xml');
      return [...svg.querySelectorAll(selector)].map((it) => it[property]);
    },
    [selector, property],
  );
}

test('the picture keeps each row that is full on screen', async ({ page, read }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  const it = await read('save');
  await it.press('Step', 'Step');
  const [markup] = await drawn(page, 'svg', 'outerHTML');
  const moved = await it.part('.card').evaluate((card, markup) => {
    const root = document.body
      .appendChild(document.createElement('div'))
      .attachShadow({ mode: 'open' });
    root.append(new DOMParser().parseFromString(markup, 'image/svg+xml').documentElement);
    const [onScreen, saved] = [card, root.querySelector('.card')].map((one) =>
      [...one.querySelectorAll(':is(button, label, .panel, .line):not(.tools *)')].map((part) => {
        const [box, whole] = [part, one].map((each) => each.getBoundingClientRect());
        return { text: part.textContent, x: box.x - whole.x, y: box.y - whole.y, seen: box.width };
      }),
    );
    const hasMoved = ({ x, y, seen }, at) =>
      seen && Math.hypot(x - saved[at].x, y - saved[at].y) > 2;
    return onScreen.filter(hasMoved).map(({ text }) => text);
  }, markup);
  expect(moved).toEqual([]);
});

test('the picture has the ticks that are on screen', async ({ page, site }) => {
  await page.goto(`${site}embed/?lesson=save&scenario=no_sync&step=9999`);
  const boxes = page.locator('.survivors [type=checkbox]');
  await expect(boxes.first()).toBeVisible();
  const ticks = await boxes.evaluateAll((all) => all.map((it) => it.checked));
  expect(ticks).toContain(true);
  expect(await drawn(page, '.survivors [type=checkbox]', 'checked')).toEqual(ticks);
});

test('the picture has the choice that a list shows on screen', async ({ page, site }) => {
  await page.goto(`${site}embed/?lesson=load`);
  const buffer = Buffer.from('{"version":1,"revision":41,"tasks":{}}');
  await page.locator('[type=file]').setInputFiles({ name: 'tasks.json', mimeType: '', buffer });
  await expect(page.getByRole('region', { name: 'Persisted file' })).toContainText('rev 41');
  await page.getByLabel('Operation').selectOption({ index: 2 });
  expect(await drawn(page, '.own select', 'selectedIndex')).toEqual([2]);
});
