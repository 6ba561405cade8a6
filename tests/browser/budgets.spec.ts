// How many gzipped bytes a reader downloads before a figure can be stepped.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import sirv from 'sirv';
import { loaderTag, ready, test as base } from './embedding.ts';
import { expect, SITE } from './fixtures.ts';

const LOADER_BUDGET = 3_000;
const FIGURE_BUDGET = 200_000;

const weigh = (path) => gzipSync(readFileSync(join(SITE, path))).length;
const lessons = JSON.parse(readFileSync(join(SITE, 'lessons/index.json'), 'utf8'));

/** The server does the counting, so nothing that the worker fetches is missed. */
const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it.
  sent: ({}, use) => use([]),
  site: async ({ serve, sent }, use) => {
    const files = sirv(SITE, { dev: true });
    const counting = (request, response) => {
      sent.push(request.url.replace(/\/$/, '/index.html'));
      files(request, response);
    };
    await use(await serve(counting, { base: '/course/' }));
  },
});

function expectWithinBudget(sent, what) {
  const paths = sent.splice(0);
  expect(paths.join()).toContain('worker');
  const bytes = paths.map(weigh).reduce((sum, size) => sum + size);
  expect.soft(bytes, `${what}: ${paths.join(' ')}`).toBeLessThanOrEqual(FIGURE_BUDGET);
}

test('the loader', () => {
  expect(weigh('stepboard.js')).toBeLessThanOrEqual(LOADER_BUDGET);
});

test('every lesson’s page', async ({ page, sent, site }) => {
  for (const id of lessons) {
    await page.goto(`${site}zh/${id}/`);
    await ready(page.locator('step-board').first());
    expectWithinBudget(sent, id);
  }
});

test('every lesson, embedded from another origin', async ({ page, post, sent, site }) => {
  for (const id of lessons) {
    await post(`${loaderTag(site)}<step-board lesson="${id}"></step-board>`);
    await ready(page.locator('step-board'));
    expectWithinBudget(sent, id);
  }
});
