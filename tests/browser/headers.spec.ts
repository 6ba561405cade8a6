// A host that sends its security headers with every file, the sandbox's page among them.

import { matchesGlob } from 'node:path';
import sirv from 'sirv';
import { example, loaderTag, test } from './embedding.ts';
import { expect, SITE } from './fixtures.ts';

const CSP = 'Content-Security-Policy';
const BLOCK = '<step-board step="9"><pre>console.log(6 * 7);</pre></step-board>';
const listed = (heading: string) =>
  example(heading, 'text', 'https://example.org/').replaceAll('\n', ' ');
const POLICY = `default-src 'self'; ${listed(CSP)}`;
const TRUSTED = `require-trusted-types-for 'script'; ${listed('Trusted Types')}`;

/** The course, and a post at `/post`. `headersOf` gives the headers of a path. */
function host(headersOf, post = loaderTag('/') + BLOCK) {
  const files = sirv(SITE, { dev: true });
  return (request, response) => {
    response.setHeaders(new Headers(headersOf(request.url)));
    if (request.url !== '/post') return files(request, response);
    response.setHeader('Content-Type', 'text/html').end(`<!doctype html>${post}`);
  };
}

test('the manual’s headers work for a whole site', async ({ page, serve }) => {
  const lines = example('Headers for a whole site', 'text', 'https://example.org/').split('\n');
  const globs = lines.filter((line) => line.startsWith('/'));
  const own = lines.filter((line) => line.startsWith(' ')).map((line) => line.trim().split(': '));
  const strict = { [CSP]: `${POLICY}; ${TRUSTED}`, 'X-Frame-Options': 'DENY' };
  for (const exempt of [{}, Object.fromEntries(own)]) {
    const headersOf = (path) => (globs.some((glob) => matchesGlob(path, glob)) ? exempt : strict);
    await page.goto(`${await serve(host(headersOf))}post`);
    await expect(page.locator('.outcome')).toContainText('42');
  }
});

test('a header that stops the sandbox is named', async ({ context, serve, site }) => {
  const policy = /sandbox-\w+\.html with a Content-Security-Policy/;
  const elsewhere = await serve(SITE, { headers: { 'X-Frame-Options': 'SAMEORIGIN' } });
  const cases = [
    [{ [CSP]: POLICY }, policy],
    [{ [CSP]: "script-src 'self' 'unsafe-inline'; worker-src blob:" }, policy],
    [{ [CSP]: "default-src 'self' 'unsafe-inline' 'unsafe-eval'" }, policy],
    [{ [CSP]: TRUSTED }, policy],
    [{ 'X-Frame-Options': 'DENY' }, /with X-Frame-Options/],
    [{ [CSP]: "frame-src 'self'" }, /under frame-src/, site],
    [{}, /without Content-Security-Policy and X-Frame-Options/, elsewhere],
  ];
  // Side by side, since a page that never answers is waited for.
  await Promise.all(
    cases.map(async ([headers, message, course = '/']) => {
      const page = await context.newPage();
      await page.goto(`${await serve(host(() => headers, loaderTag(course) + BLOCK))}post`);
      await expect(page.getByRole('alert')).toContainText(message, { timeout: 30_000 });
    }),
  );
});
