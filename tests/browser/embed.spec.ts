// The element as a guest in someone else's page.

import { button, example, loaderTag, ready, stepOf, test, underMore } from './embedding.ts';
import { expect } from './fixtures.ts';
import { hold } from './hindrances.ts';
import { watchDownloads } from './downloads.ts';

const CLAIM = '<step-board lesson="claim"></step-board>';
const GAP = { css: '.gap { height: 5000px }' };

test('the two lines work from another origin and a sub-path, with no violation of the policy', async ({
  page,
  post,
  site,
}) => {
  const complaints = [];
  page.on('console', (message) => message.type() === 'error' && complaints.push(message.text()));
  const origins = new Set();
  page.on('request', (request) => origins.add(new URL(request.url()).origin));
  const blog = await post(example('A lesson', 'html', site));
  await underMore(page, 'Run');
  await expect(page.getByRole('status')).toContainText('blocked');
  await expect(page.getByRole('region', { name: 'Persisted file' })).toContainText('rev 3');
  expect(complaints).toEqual([]);
  expect(origins).toEqual(new Set([blog, site].map((url) => new URL(url).origin)));
});

test('the script example in the manual runs', async ({ page, post, site }) => {
  await post(example('A lesson', 'html', site));
  const logged = page.waitForEvent('console', (message) => message.type() === 'log');
  await page.evaluate(`(async () => { ${example('Scripting', 'js', site)} })()`);
  const count = await page.locator('step-board').evaluate((it) => it.stepCount);
  expect(count).toBeGreaterThan(3);
  expect((await logged).text()).toBe(String(count - 1));
});

test('aggressive CSS in the host changes not one pixel', async ({ page, post, site }) => {
  const frame = 'html body div { width: 720px; position: absolute; top: 0; left: 0 }';
  const hostile = `
    * { all: revert; font-size: 30px; box-sizing: content-box }
    * { color: red !important; font: italic 900 30px/3 serif !important; letter-spacing: 4px }
    body { text-transform: uppercase; text-align: right; white-space: pre; text-indent: 3em }
    body { word-spacing: 1em; text-shadow: 1px 1px blue; direction: rtl }
    button, pre, svg, input, p { display: none !important }`;
  const pictures = [];
  for (const css of [frame, hostile + frame]) {
    await post(`${loaderTag(site)}<div>${CLAIM}</div>`, { css });
    await ready(page.locator('step-board'));
    const clip = { x: 0, y: 0, width: 720, height: 900 };
    pictures.push(await page.screenshot({ clip, animations: 'disabled' }));
  }
  expect(pictures[1].equals(pictures[0])).toBe(true);
});

test('it changes nothing outside itself, takes no focus and scrolls nothing', async ({
  page,
  post,
  site,
}) => {
  const figureHtml = '<step-board lesson="claim" at="saveBoard("></step-board>';
  await post(`<input><div class="gap"></div>${figureHtml}<div class="gap"></div>`, GAP);
  await page.locator('body > input').focus();
  const outside = () =>
    page.evaluate(() => ({
      html: document.documentElement.outerHTML,
      globals: Object.keys(window),
      sheets: document.styleSheets.length + document.adoptedStyleSheets.length,
      stored: localStorage.length + sessionStorage.length + document.cookie.length,
      focus: document.activeElement.localName,
      scroll: [scrollX, scrollY],
      address: [location.href, history.length],
    }));
  const before = await outside();
  await page.evaluate(async (url) => {
    await import(url);
    const figure = document.querySelector('step-board');
    await figure.ready;
    for (const step of [0, 20, figure.stepCount]) {
      figure.step = step;
      await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    }
  }, `${site}stepboard.js`);
  expect(await outside()).toEqual(before);
});

test('it handles keys only while it has the focus', async ({ page, post, site }) => {
  await post(`${loaderTag(site)}<input>${CLAIM}${CLAIM}`);
  const [first, second] = await page.locator('step-board').all();
  await Promise.all([ready(first), ready(second)]);
  await page.keyboard.press('ArrowRight');
  await page.locator('body > input').press('ArrowRight');
  expect([await stepOf(first), await stepOf(second)]).toEqual([0, 0]);
  await button(second, 'Step').press('ArrowRight');
  expect(await stepOf(first)).toBe(0);
  expect(await stepOf(second)).toBeGreaterThan(0);
});

test('the children show until the figure can be stepped', async ({ page, context, post, site }) => {
  const release = await hold(context, '**/figure.json');
  await post(`${loaderTag(site)}<step-board lesson="claim"><p>Fallback</p></step-board>`);
  await expect(page.getByText('Fallback')).toBeVisible();
  await expect(button(page, 'Step')).toBeHidden();
  release();
  await expect(button(page, 'Step')).toBeVisible();
  await expect(page.getByText('Fallback')).toBeHidden();
});

test('twenty figures load when they come near, share one worker and stay independent', async ({
  page,
  post,
  site,
}) => {
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await post(`${loaderTag(site)}<div class="gap"></div>${CLAIM.repeat(20)}`, GAP);
  await page.waitForLoadState('networkidle');
  expect(requests.filter((url) => url.startsWith(site))).toEqual([`${site}stepboard.js`]);
  expect(page.workers()).toHaveLength(0);

  const figures = page.locator('step-board');
  await page.mouse.wheel(0, 5000);
  await expect(button(figures.first(), 'Step')).toBeVisible();
  await figures.evaluateAll((all) => Promise.all(all.map((figure) => figure.ready)));
  await figures.nth(7).getByRole('radio', { name: 'Blocked' }).check();
  await underMore(figures.nth(7), 'Run');
  await expect(figures.nth(7).getByRole('status')).toContainText('blocked');
  const moved = await figures.evaluateAll((all) => all.flatMap(({ step }, i) => (step ? i : [])));
  expect(moved).toEqual([7]);
  await expect.poll(() => page.workers()).toHaveLength(1);
  expect(requests.filter((url) => url.endsWith('figure.json'))).toHaveLength(1);
});

test('once loaded, every scenario works offline', async ({ page, context, post, site }) => {
  const downloaded = watchDownloads(context);
  await post(loaderTag(site) + CLAIM);
  await downloaded();
  await context.setOffline(true);
  await context.route('**', (route) => route.abort());
  for (const scenario of await page.getByRole('radiogroup').getByRole('radio').all()) {
    await scenario.check();
    await ready(page.locator('step-board'));
  }
  await underMore(page, 'Run');
  await expect(page.getByRole('status')).toContainText('save_failed');
});

test('200 mounts and unmounts leave no worker, listener or node behind', async ({
  page,
  context,
  post,
  site,
}) => {
  test.slow();
  await post(loaderTag(site));
  const devtools = await context.newCDPSession(page);
  async function leftAfter(mounts) {
    await page.evaluate(async (count) => {
      for (let mount = 0; mount < count; mount++) {
        const figure = document.createElement('step-board');
        figure.lesson = 'claim';
        figure.toggleAttribute('primary');
        document.body.append(figure);
        // Some leave while they are still loading.
        await (mount % 4 === 1 ? new Promise(setTimeout) : figure.ready);
        figure.remove();
      }
    }, mounts);
    await expect.poll(() => page.workers().length).toBe(0);
  }
  async function count() {
    await devtools.send('HeapProfiler.collectGarbage');
    return devtools.send('Memory.getDOMCounters');
  }
  await leftAfter(4);
  const before = await count();
  await leftAfter(200);
  await expect
    .poll(async () => {
      const { jsEventListeners, nodes } = await count();
      return Math.max(jsEventListeners - before.jsEventListeners, nodes - before.nodes);
    })
    .toBeLessThanOrEqual(0);
});
