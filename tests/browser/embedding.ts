// For tests of embedding: a blog on an origin of its own, and the examples in the manual.

import { readFileSync } from 'node:fs';
import type { Locator, Page } from '@playwright/test';
import { test as base } from './fixtures.ts';

const MANUAL = readFileSync(new URL('../../docs/embedding.md', import.meta.url), 'utf8');

/** A code block from under a heading of the manual, with the given course in place of its own. */
export function example(heading: string, language: string, course: string): string {
  const section = MANUAL.split(/^## /m).find((text) => text.startsWith(`${heading}\n`));
  const code = section?.match(new RegExp(`^\`\`\`${language}\\n([^]*?)^\`\`\``, 'm'))?.[1];
  if (!code) throw new Error(`The manual has no ${language} example under "${heading}".`);
  return code
    .replaceAll('https://example.org/course/', course)
    .replaceAll('https://example.org', new URL(course).origin);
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
