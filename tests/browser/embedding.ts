// For tests of embedding: a blog on an origin of its own, and the examples in the manual.

import { expect, type Locator, type Page } from '@playwright/test';
import { lexer } from 'marked';
import { test as base, type Reading } from './reading.ts';
import { textOf } from './sources.ts';

const MANUAL = lexer(textOf('docs/embedding.md'));

function withCourse(code: string, course: string): string {
  return `${code}\n`
    .replaceAll('https://example.org/course/', course)
    .replaceAll('https://example.org', new URL(course).origin);
}

/** A code block from under a heading of the manual, with the given course in place of its own. */
export function example(heading: string, language: string, course: string): string {
  const start = MANUAL.findIndex(({ type, text }) => type === 'heading' && text === heading);
  const next = MANUAL.slice(start + 1).find(
    ({ type, lang }) => type === 'heading' || lang === language,
  );
  if (start < 0 || next?.type !== 'code') {
    throw new Error(`The manual has no ${language} example under "${heading}".`);
  }
  return withCourse(next.text, course);
}

/** The first thing that the README gives to put into a post. */
export function readmeExample(course: string): string {
  const isEmbed = ({ type, text }) => type === 'code' && text.includes('<step-board');
  return withCourse(lexer(textOf('README.md')).find(isEmbed).text, course);
}

/** The two whole posts on the page for authors. */
export const [BOARD_POST, JOURNAL_POST] = lexer(textOf('lessons/authors.en.md'))
  .filter(({ lang, text }) => lang === 'md live' && text.includes('scenarios='))
  .map(({ text }) => `${text}\n`);

export async function expectBoardPost(it: Reading): Promise<void> {
  for (const [chip, candidate, persisted, said] of [
    ['Ready', 'worker-a', 'rev 6', 'worker-a claimed run'],
    ['Blocked', 'Never made', 'rev 5', 'run waits for check'],
    ['Taken', 'Never made', 'worker-b', 'byte for byte'],
    ['Failed replace', 'worker-a', 'rev 5', 'EIO'],
  ]) {
    await it.figure.getByRole('radio', { name: chip }).check();
    await it.press('Run');
    await expect(it.status()).toContainText(said);
    await expect(it.panel('Original')).toContainText('rev 5');
    await expect(it.panel('Candidate')).toContainText(candidate);
    await expect(it.panel('Persisted')).toContainText(persisted);
  }
}

export async function expectJournalPost(it: Reading): Promise<void> {
  await it.figure.evaluate((figure) => figure.show({ at: "save('alice', old.alice)" }));
  await expect(it.part('.caption')).toContainText('Roll back to the old balances.');
  await expect(it.panel('journal')).toContainText('100');
  await expect(it.panel('alice')).toContainText('70');
  await it.press('Run');
  await expect(it.panel('alice')).toContainText('100');
  await expect(it.status()).toContainText(/power/i);
  const search = await it.tab('Every schedule');
  await it.press('Search');
  await expect(search).toContainText('None breaks the rule', { timeout: 20_000 });
}

/** Everything is forbidden but what the manual lists, and the blog's own style sheet. */
export function strictPolicy(course: string): string {
  const listed = example('Content-Security-Policy', 'text', course).replaceAll('\n', ' ');
  return `default-src 'none'; style-src 'self'; ${listed}`;
}

export const loaderTag = (course: string): string =>
  `<script type="module" src="${course}stepboard.js"></script>`;

export const ready = (figure: Locator): Promise<void> => figure.evaluate((it) => it.ready);
export const stepOf = (figure: Locator): Promise<number> => figure.evaluate((it) => it.step);
export const button = (within: Locator | Page, name: string): Locator =>
  within.getByRole('button', { name, exact: true });

/** Presses a button that is under More. */
export async function underMore(within: Locator | Page, name: string): Promise<void> {
  await within.locator('.commands .more').click();
  await button(within, name).click();
}

interface PostOptions {
  css?: string;
  lang?: string;
  policy?: string;
}

interface Fixtures {
  /** Opens a page with this body, on another origin than the course's, under the strict policy. */
  post(body: string, options?: PostOptions): Promise<string>;
}

export const test = base.extend<Fixtures>({
  post: async ({ page, serve, site }, use) => {
    await use(async (body, { css = '', lang = 'en', policy = strictPolicy(site) } = {}) => {
      const head = '<meta charset="utf-8"><title>Post</title><link rel="stylesheet" href="/a.css">';
      const html = `<!doctype html><html lang="${lang}"><head>${head}</head><body>${body}`;
      const blog = await serve((request, response) => {
        const isCss = request.url === '/a.css';
        response.setHeader('Content-Type', isCss ? 'text/css' : 'text/html');
        if (policy) response.setHeader('Content-Security-Policy', policy);
        response.end(isCss ? css : html);
      });
      await page.goto(blog);
      return blog;
    });
  },
});
