// A blog's post whose figures are made of code blocks.

import { html } from '../src/site/html.ts';
import type { Lab } from './lab.ts';

/** Gives the post's URL. Each source is the one block of a figure. */
export function postOf(lab: Lab, sources: string[]): Promise<string> {
  const figures = sources.map(
    (source) =>
      html`<step-board>
        <pre><code class="language-ts">${source}</code></pre>
      </step-board>`,
  );
  const { markup } = html`<!doctype html>
    <html lang="en">
      <meta charset="utf-8" />
      <title>A post</title>
      <link rel="icon" href="data:," />
      <script type="module" src="${lab.course}stepboard.js"></script>
      <main id="post">${figures}</main>
    </html>`;
  return lab.network.host((path) => (path === 'index.html' ? markup : undefined));
}
