// The course's pages: the home page, languages, progress, and a course of an author's own.

import { rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { scratchFolder, stepboard, writeFiles } from '../site/command.ts';
import { sample, sampleLesson } from '../site/sample.ts';
import { audit } from './audit.ts';
import { expect, lessonIds, SITE, test } from './fixtures.ts';
import { denyStorage } from './hindrances.ts';
import { figureIn } from './reading.ts';
import { CLAIM_SOURCE } from './sources.ts';

const figureOf = (page: Page) => page.locator('step-board[primary]');

async function open(page: Page, url: string) {
  await page.goto(url);
  await figureIn(page);
}

async function answer(page: Page, right: boolean) {
  const form = page.locator('form.prediction');
  const index = Number(await form.getAttribute('data-answer'));
  await form
    .getByRole('radio')
    .nth(right ? index : Number(index === 0))
    .check();
  await form.getByRole('button').click();
}

test('the home page opens on a live figure, under a strict policy, with each file fetched once', async ({
  page,
  context,
  serve,
}) => {
  const headers = {
    'Content-Security-Policy': "default-src 'self'; img-src 'self' data:; worker-src 'self' blob:",
  };
  const site = await serve(SITE, { base: '/deep/er/', headers });
  const urls: string[] = [];
  const complaints: string[] = [];
  context.on('request', (request) => urls.push(request.url()));
  page.on('console', (message) => complaints.push(message.text()));

  await open(page, site);
  await expect(figureOf(page).getByRole('button', { name: /^Step/ })).toBeInViewport();
  await figureOf(page).getByRole('button', { name: /^Step/ }).click();
  await expect(figureOf(page)).not.toHaveJSProperty('step', 0);
  expect(urls.filter((url) => !url.startsWith(site) && !url.startsWith('blob:'))).toEqual([]);
  expect(urls).toEqual([...new Set(urls)]);
  // Only the poster's styles are inline, and the page does without them.
  expect(complaints.filter((text) => !/^Applying inline/.test(text))).toEqual([]);
});

for (const [languages, path, opened] of [
  [['zh-CN', 'en'], '', 'zh/'],
  [['fr', 'zh-TW'], 'index.html#contents', 'zh/#contents'],
  [['en-GB', 'zh-CN'], '', ''],
  [['zh-CN'], 'en/', 'en/'],
]) {
  test(`a browser in ${languages} that asks for /${path} gets /${opened}`, async ({
    page,
    site,
  }) => {
    await page.addInitScript(
      (value) => Object.defineProperty(navigator, 'languages', { value }),
      languages,
    );
    await page.goto(site + path, { waitUntil: 'commit' });
    await expect(figureOf(page).getByRole('button', { name: /^(Step|单步)$/ })).toBeVisible();
    await expect(page).toHaveURL(site + opened);
  });
}

test('progress that the first release kept still shows', async ({ page, site }) => {
  await page.addInitScript(() =>
    localStorage.setItem('stepboard:progress:1:/course/claim', '{"answer":2,"passed":true}'),
  );
  await page.goto(`${site}en/`);
  await expect(page.locator('[data-lesson=claim] .mark:visible')).toHaveCount(2);
  await page.goto(`${site}en/claim/`);
  await expect(page.getByText('That is right.')).toBeVisible();
});

test.describe('without scripts', () => {
  test.use({ javaScriptEnabled: false });

  test('the figure shows the focus function with its own line numbers', async ({ page, site }) => {
    await page.goto(`${site}en/claim/`);
    const source = CLAIM_SOURCE.split('\n');
    const lines = figureOf(page).locator('.line');
    const first = Number(await lines.first().getAttribute('data-line'));
    const shown = await lines.allTextContents();
    expect(shown[0]).toContain('function claimTask');
    expect(shown).toEqual(source.slice(first - 1, first - 1 + shown.length));
  });

  test('next leads through the contents, and the language switch keeps the lesson', async ({
    page,
    site,
  }) => {
    await page.goto(`${site}zh/`);
    const listed = await page
      .locator('.contents a')
      .evaluateAll((links) => links.map((link) => link.href));
    await page.getByRole('link', { name: '开始学习' }).click();
    await expect(page.locator('[rel=prev]')).toHaveCount(0);
    for (const url of listed.slice(1)) {
      await page.locator('[rel=next]').click();
      await expect(page).toHaveURL(url);
    }
    await expect(page.locator('[rel=next]')).toHaveCount(0);
    await page.locator('[rel=prev]').click();
    await page.locator('.masthead [hreflang]').click();
    await expect(page).toHaveURL(listed.at(-2)!.replace('/zh/', '/en/'));
  });
});

// A lesson has the same elements in both languages, so the lessons take those in turn.
const lessonPages = lessonIds.map((id, index) => `${index % 2 ? 'zh' : 'en'}/${id}/`);

for (const path of ['en/', 'zh/', ...lessonPages]) {
  test(`/${path} passes axe in both themes, and fits 320 px`, async ({ page, site }) => {
    await open(page, site + path);
    if (await page.locator('form.prediction').count()) await answer(page, false);
    await audit(page, path);
  });
}

test('each example on the page for authors runs beside its Markdown', async ({ page, site }) => {
  test.slow();
  for (const language of ['en', 'zh']) {
    await page.goto(`${site}${language}/`);
    await page.locator('.masthead a[href$="/authors/"]').click();
    const examples = page.locator('.example');
    await expect(examples).toHaveCount(7);
    // Python is slow to start, and the tests of code blocks run this example in English.
    if (language === 'en') await examples.nth(4).evaluate((example) => example.remove());
    for (const example of await examples.all()) {
      await expect(example.locator('pre.code')).toContainText('<step-board');
      await example.scrollIntoViewIfNeeded();
      await example.locator('step-board').evaluate((figure) => figure.ready);
      await expect(example.locator('step-board .panel').first()).toBeVisible();
    }
    await expect(examples.nth(2).getByRole('status')).toContainText(/Killed|被杀/);
    await expect(examples.nth(3).locator('.panel pre')).toHaveText('1');
    await audit(page, language);
  }
});

test('an answer and a passed challenge are kept, and show in the contents', async ({
  page,
  site,
}) => {
  await open(page, `${site}en/claim/`);
  await expect(page.locator('.prediction .verdict')).toBeHidden();
  await answer(page, false);
  await expect(page.getByText('Not quite.')).toBeVisible();
  await answer(page, true);
  await expect(page.getByText('Not quite.')).toBeHidden();
  await figureOf(page).dispatchEvent('challengepassed');
  await page.reload();
  await expect(page.getByText('That is right.')).toBeVisible();

  await page.getByRole('link', { name: 'Contents' }).click();
  await expect(page.locator('.contents .mark:visible')).toHaveText([
    'Answered',
    'Challenge passed',
  ]);
  await expect(page.locator('[data-lesson=claim] .mark:visible')).toHaveCount(2);
  await expect(figureOf(page).getByRole('button', { name: /^Step/ })).toBeEnabled();
});

test('a prediction works where storage is denied', async ({ page, site }) => {
  await denyStorage(page);
  await open(page, `${site}en/claim/`);
  await answer(page, true);
  await expect(page.getByText('That is right.')).toBeVisible();
  await open(page, site);
  await expect(page.locator('.contents .mark:visible')).toHaveCount(0);
});

test.describe("an author's own course", () => {
  const MARKUP = '<img src=x onerror="throw 1"></title>';
  let cwd: string;

  test.beforeAll(() => {
    cwd = scratchFolder();
    const far = 'Words.\n\n'.repeat(60);
    const marked = { ...sampleLesson(), title: MARKUP, question: MARKUP, standalone: true };
    writeFiles(cwd, {
      ...sample({ 'en.md': `${far}[the save](#scenario=killed&at=await+writeFile)` }),
      ...sample({}, 'then'),
      'course/course.json': { opening: 'settings', series: [{ from: 'then', title: 'More' }] },
      ...sample({ 'lesson.json': marked, 'en.md': `${MARKUP}\n\nA <script>${MARKUP}` }, 'marked'),
    });
    expect(stepboard(cwd, 'build', 'course', '--out', 'out').status).toBe(0);
  });
  test.afterAll(() => rmSync(cwd, { recursive: true }));

  test('a link in the prose moves the figure and brings it into view', async ({ page, serve }) => {
    const url = `${await serve(join(cwd, 'out'))}en/settings/`;
    await open(page, url);
    await page.getByRole('link', { name: 'the save' }).click();
    await expect(figureOf(page).getByRole('radio', { name: 'Killed while saving' })).toBeChecked();
    await expect(figureOf(page)).toHaveJSProperty('step', 4);
    await expect(figureOf(page).getByRole('button', { name: /^Step/ })).toBeInViewport();

    await page.goto('about:blank');
    await open(page, `${url}#scenario=killed&at=await+writeFile`);
    await expect(figureOf(page)).toHaveJSProperty('step', 4);
  });

  test('a second series has its own heading, and counts from 1', async ({ page, serve }) => {
    await open(page, await serve(join(cwd, 'out')));
    await expect(page.locator('.contents h2')).toHaveText(['Contents', 'More']);
    await expect(page.locator('.number-in-course')).toHaveText(['1', '1']);
    await page.locator('[data-lesson=then] a').click();
    await expect(page.locator('.heading .eyebrow')).toHaveText('Lesson 1 of 1 · More');
  });

  test('the right answer is the one that the run gives', async ({ page, serve }) => {
    await open(page, `${await serve(join(cwd, 'out'))}en/settings/`);
    await page.getByRole('radio', { name: 'Nothing at all' }).check();
    await page.keyboard.press('Enter');
    await expect(page.getByText('That is right.')).toBeVisible();
  });

  test('markup stays text, and a standalone lesson is outside the chain', async ({
    page,
    serve,
  }) => {
    await open(page, await serve(join(cwd, 'out')));
    await expect(page.locator('.contents li')).toHaveCount(2);
    await page.getByRole('navigation').getByRole('link', { name: MARKUP }).click();
    await expect(page).toHaveTitle(`${MARKUP} · course`);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(MARKUP);
    await expect(page.locator('.prose').first()).toContainText(MARKUP);
    await expect(page.locator('img, body script, [rel=next], [rel=prev]')).toHaveCount(0);
  });
});
