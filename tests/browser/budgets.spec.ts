// How many gzipped bytes a reader downloads: until a figure can be stepped, and in the whole visit.

import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import sirv from 'sirv';
import { loaderTag, ready, test as base } from './embedding.ts';
import { expect, lessonIds, SITE } from './fixtures.ts';
import { watchDownloads } from './downloads.ts';

const LOADER_BUDGET = 4_000;
const FIRST_STEP_BUDGET = 200_000;
/** All that a page fetches by itself, but for the runs of its other scenarios. */
const VISIT_BUDGET = 400_000;
/** A code block brings the compiler and the machine too. */
const BLOCK_BUDGET = 460_000;

const lessonOf = (id) => JSON.parse(readFileSync(join(SITE, 'lessons', id, 'figure.json'), 'utf8'));
const weigh = (path) => gzipSync(readFileSync(join(SITE, path))).length;
/** The playground opens in the editor, and a lesson about a package has that package to download. */
const lessons = lessonIds.filter(
  (id) =>
    !id.startsWith('playground') &&
    !existsSync(join(SITE, 'lessons', id, 'third-party-licenses.md')),
);

/** The server does the counting, so nothing that the worker fetches is missed. */
const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it.
  sent: ({}, use) => use([]),
  site: async ({ serve, sent }, use) => {
    const files = sirv(SITE, { dev: true });
    const counting = (request, response) => {
      sent.push(request.url.replace(/\?.*/, '').replace(/\/$/, '/index.html'));
      files(request, response);
    };
    await use(await serve(counting, { base: '/course/' }));
  },
});

async function expectWithinBudget(page, sent, id, downloaded) {
  await ready(page.locator('step-board').first());
  await downloaded(lessonOf(id).program ?? '/run-');
  const paths = [...new Set(sent.splice(0))].filter((path) => !path.includes('/run-'));
  const bytes = paths.map(weigh).reduce((sum, size) => sum + size);
  const list = paths.map((path) => `${path} ${weigh(path)}`).join(', ');
  expect.soft(bytes, `${id}: ${list}`).toBeLessThanOrEqual(VISIT_BUDGET);
}

test('the loader', () => {
  expect(weigh('stepboard.js')).toBeLessThanOrEqual(LOADER_BUDGET);
});

test('every lesson’s page', async ({ page, context, sent, site }) => {
  test.slow();
  const downloaded = watchDownloads(context);
  for (const id of lessons) {
    await page.goto(`${site}zh/${id}/`);
    await expectWithinBudget(page, sent, id, downloaded);
  }
});

test('a figure embedded from another origin', async ({ page, context, post, sent, site }) => {
  const downloaded = watchDownloads(context);
  for (const id of ['claim', 'tools']) {
    await post(`${loaderTag(site)}<step-board lesson="${id}"></step-board>`);
    await expectWithinBudget(page, sent, id, downloaded);
  }
});

test('every lesson’s page steps with the files that it names', async ({ page, context, site }) => {
  test.slow();
  let named;
  await context.route('**', (route) => {
    if (named.includes(new URL(route.request().url()).pathname)) return route.continue();
  });
  for (const id of lessonIds) {
    const html = readFileSync(join(SITE, 'zh', id, 'index.html'), 'utf8');
    const links = html.matchAll(/<(?:link|script)[^>]* (?:href|src)="\.\.\/\.\.\/([^"?]+)/g);
    const paths = [...Array.from(links, ([, path]) => path), `lessons/${id}/figure.json`];
    named = [`zh/${id}/`, ...paths].map((path) => new URL(path, site).pathname);
    await page.goto(`${site}zh/${id}/`, { waitUntil: 'domcontentloaded' });
    await ready(page.locator('step-board').first());
    const bytes = [`zh/${id}/index.html`, ...paths].map(weigh).reduce((sum, size) => sum + size);
    expect.soft(bytes, id).toBeLessThanOrEqual(FIRST_STEP_BUDGET);
  }
});

test('a code block steps before its colours come, and fetches no file twice', async ({
  page,
  context,
  post,
  sent,
  site,
}) => {
  let sendGrammar: () => void;
  const allowed = new Promise<void>((resolve) => (sendGrammar = resolve));
  await context.route('**/highlight-*', (route) => allowed.then(() => route.continue()));
  const code = "require('fs').writeFileSync('a.txt', 'saved');";
  await post(`${loaderTag(site)}<step-board><pre><code>${code}</code></pre></step-board>`);
  await ready(page.locator('step-board'));
  const bytes = sent.map(weigh).reduce((sum, size) => sum + size);
  expect(bytes, sent.join(', ')).toBeLessThanOrEqual(BLOCK_BUDGET);
  expect(sent).toEqual([...new Set(sent)]);

  sendGrammar();
  await expect(page.locator('step-board .token-string').last()).toHaveText("'saved'");
});
