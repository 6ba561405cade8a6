// How many gzipped bytes a reader downloads before a figure can be stepped.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import sirv from 'sirv';
import { loaderTag, stepOf, test as base } from './embedding.ts';
import { expect, lessonIds, SITE } from './fixtures.ts';

const LOADER_BUDGET = 3_000;
const FIGURE_BUDGET = 200_000;
/** Two run the whole agent, and `lock` has the lock, the lanes and the search before its first step. */
const LARGER_BUDGETS = { restart: 211_000, tools: 211_000, lock: 211_000 };

const weigh = (path) => gzipSync(readFileSync(join(SITE, path))).length;
/** The playground opens in the editor, which other figures load only on Edit. */
const lessons = lessonIds.filter((id) => id !== 'playground');
const LOADS_LATER = /\/(sources\.json|explore-|browser-formatter-)/;
/** Parts of the figure. Those that it opens with count, and the others are fetched right after. */
const PART = /\/assets\/(?!player|styles|worker)/;

/**
 * The server does the counting, so nothing that the worker fetches is missed. It refuses
 * what is meant to load later, so the figure cannot step if that is needed after all.
 */
const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it.
  sent: ({}, use) => use([]),
  site: async ({ serve, sent }, use) => {
    const files = sirv(SITE, { dev: true });
    const counting = (request, response) => {
      if (LOADS_LATER.test(request.url)) return void response.writeHead(404).end();
      if (!PART.test(request.url)) sent.push(request.url.replace(/\/$/, '/index.html'));
      files(request, response);
    };
    await use(await serve(counting, { base: '/course/' }));
  },
});

test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    const note = () =>
      (window.fetched = performance.getEntriesByType('resource').map(({ name }) => name));
    addEventListener('stepchange', note, { once: true });
  }),
);

async function expectWithinBudget(page, sent, id) {
  const figure = page.locator('step-board').first();
  await figure.getByRole('button', { name: /^(Step|单步)$/ }).click();
  expect(await stepOf(figure)).toBeGreaterThan(0);
  const parts = (await page.evaluate(() => window.fetched)).filter((url) => PART.test(url));
  const paths = [
    ...new Set(sent.splice(0)),
    ...parts.map((url) => url.slice(url.indexOf('/assets/'))),
  ];
  expect(paths.join()).toContain('worker');
  const bytes = paths.map(weigh).reduce((sum, size) => sum + size);
  const budget = LARGER_BUDGETS[id] ?? FIGURE_BUDGET;
  expect.soft(bytes, `${id}: ${paths.join(' ')}`).toBeLessThanOrEqual(budget);
}

test('the loader', () => {
  expect(weigh('stepboard.js')).toBeLessThanOrEqual(LOADER_BUDGET);
});

test('a row that a figure opens with needs no second request', () => {
  const rows = readdirSync(join(SITE, 'assets')).filter((name) =>
    /^(Lanes|Search|Own)-/.test(name),
  );
  const imports = rows.map((name) =>
    readFileSync(join(SITE, 'assets', name), 'utf8').match(/(?<=from"\.\/)\w+/g),
  );
  expect(imports).toEqual([['player'], ['player'], ['player']]);
});

test('every lesson’s page', async ({ page, sent, site }) => {
  test.slow();
  for (const id of lessons) {
    await page.goto(`${site}zh/${id}/`);
    await expectWithinBudget(page, sent, id);
  }
});

test('a figure embedded from another origin', async ({ page, post, sent, site }) => {
  for (const id of ['claim', 'tools']) {
    await post(`${loaderTag(site)}<step-board lesson="${id}"></step-board>`);
    await expectWithinBudget(page, sent, id);
  }
});
