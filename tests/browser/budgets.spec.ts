// How many gzipped bytes a reader downloads: until a figure can be stepped, and in the whole visit.

import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import sirv from 'sirv';
import { loaderTag, ready, test as base } from './embedding.ts';
import { expect, lessonIds, SITE } from './fixtures.ts';
import { overhear, recorded } from './recordings.ts';

const LOADER_BUDGET = 4_000;
const FIRST_STEP_BUDGET = 200_000;
/** All that a page fetches by itself. Tabs and menus come once the reader takes hold of the figure. */
const VISIT_BUDGET = 400_000;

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

async function expectWithinBudget(page, sent, id) {
  const figure = page.locator('step-board').first();
  await ready(figure);
  // A page is done once it has the run of every short scenario, from its worker or else its host.
  const { sentRuns, engineStart } = lessonOf(id);
  const short = sentRuns.filter(({ isShort }) => isShort).length;
  if (engineStart === 'behind') await recorded(page, short);
  else await expect.poll(() => sent.filter((path) => /\/run-/.test(path)).length + 1).toBe(short);
  const paths = [...new Set(sent.splice(0))];
  const bytes = paths.map(weigh).reduce((sum, size) => sum + size);
  const list = paths.map((path) => `${path} ${weigh(path)}`).join(', ');
  expect.soft(bytes, `${id}: ${list}`).toBeLessThanOrEqual(VISIT_BUDGET);
}

test.beforeEach(({ page }) => page.addInitScript(overhear));

test('the loader', () => {
  expect(weigh('stepboard.js')).toBeLessThanOrEqual(LOADER_BUDGET);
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

const nameOf = (url) => /(\w+)[^/]*$/.exec(url)[1];

test('an embed asks for the player and the lesson at once, and then for its parts at once', async ({
  page,
  context,
  post,
  site,
}) => {
  const waiting = [];
  const names = () => waiting.map((route) => nameOf(route.request().url()));
  await context.route(/assets\/|lessons\//, (route) => void waiting.push(route));
  await post(`${loaderTag(site)}<step-board lesson="lock"></step-board>`);
  await expect.poll(() => names().sort()).toEqual(['figure', 'player']);
  await waiting.splice(names().indexOf('figure'), 1)[0].continue();
  const [[, parts]] = lessonOf('lock').parts;
  await expect.poll(() => names().sort()).toEqual(['player', ...parts.map(nameOf)].sort());
  for (const route of waiting.splice(0)) await route.continue();
  await ready(page.locator('step-board'));
  await expect.poll(names).toEqual(expect.arrayContaining(['worker', 'program']));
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

test('code blocks ask for all that their first step needs while the one compiler downloads', async ({
  page,
  context,
  post,
  sent,
  site,
}) => {
  const held = [];
  await context.route('**/sandbox-engine-*', (route) => void held.push(route));
  const figure = `<step-board><pre>const seen = []; seen.push(1);
    for (const name of 'abcd') require('fs').writeFileSync(name, '');</pre></step-board>`;
  await post(loaderTag(site) + figure + figure);
  await expect(page.locator('step-board iframe')).toHaveCount(2);
  await expect
    .poll(() => sent.map(nameOf))
    .toEqual(expect.arrayContaining(['infer', 'Folder', 'Objects', 'folder', 'props']));
  await context.route('**/assets/*.js', () => {});
  await held[0].continue();
  for (const each of await page.locator('step-board').all()) await ready(each);
  expect(held).toHaveLength(1);
});
