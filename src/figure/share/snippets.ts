// The link and the two pieces of HTML that bring a figure into someone else's page.

import type { Language } from '../../trace/words.ts';
import type { Place } from '../api.ts';

export interface Shared {
  course: URL;
  lesson: string;
  /** The languages that the lesson has a page in. */
  pages: Language[];
  language: Language;
  place: Place;
  /** The place, as `writeLink` gives it. */
  hash: string;
  title: string;
  /** What stands in for the figure where it cannot run. */
  code: { file: string; text: string };
}

/** Braces too, since Hugo, Jekyll, Hexo, Vue and Astro would read them as templates. */
function escape(text: string): string {
  return text.replace(/[&<>"{}]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

function frameUrl({ course, lesson, language, hash }: Shared): string {
  return `${course}embed/?${new URLSearchParams({ lesson, lang: language })}${hash}`;
}

export function linkTo(shared: Shared): string {
  const { course, lesson, pages, language, hash } = shared;
  const page = pages.includes(language) ? language : pages[0];
  return page ? new URL(`${page}/${lesson}/${hash}`, course).href : frameUrl(shared);
}

function anchor(shared: Shared): string {
  return `<p><a href="${escape(linkTo(shared))}">${escape(shared.title)}</a></p>`;
}

function listing({ code }: Shared): string {
  // In Markdown a blank line would end the HTML.
  const text = escape(code.text.replaceAll('\r', '').trimEnd()).replace(/^[ \t]*\n/gm, '&#10;');
  return `<pre><code>${text}</code></pre>`;
}

export function elementSnippet(shared: Shared): string {
  const { scenario, plan, at, step, breakpoints = [] } = shared.place;
  const attributes = Object.entries({
    lesson: shared.lesson,
    scenario,
    plan,
    ...(step ? { at, step: String(step) } : {}),
    breakpoints: breakpoints.map(({ file, line }) => (file ? `${file}:${line}` : line)).join(),
    // Another course's script may have defined the element first.
    src: shared.course.href,
  }).flatMap(([name, value]) => (value ? `${name}="${escape(value)}"` : []));
  return [
    `<script type="module" src="${escape(`${shared.course}stepboard.js`)}"></script>`,
    `<step-board ${attributes.join(' ')}>`,
    anchor(shared),
    listing(shared),
    '</step-board>',
  ].join('\n');
}

/** Browsers never show an iframe's children, so the link and the code follow it. */
export function frameSnippet(shared: Shared): string {
  return [
    `<iframe src="${escape(frameUrl(shared))}" title="${escape(shared.title)}" width="100%" ` +
      'height="800" frameborder="0" loading="lazy" allow="clipboard-write"></iframe>',
    anchor(shared),
    `<details><summary>${escape(shared.code.file)}</summary>${listing(shared)}</details>`,
  ].join('\n');
}
