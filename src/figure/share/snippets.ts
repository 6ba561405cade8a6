// The link, and the pieces of HTML and Markdown that bring a figure into someone else's page.

import { BLOCK_OPTIONS, type Block, type BlockProgram } from '../../lesson/post/blocks.ts';
import type { Language } from '../../trace/words.ts';
import type { Place } from '../api.ts';

interface Linked {
  place: Place;
  /** The place, as `writeLink` gives it. */
  hash: string;
}

export interface Shared extends Linked {
  course: URL;
  /** Absent where the link holds the program itself. */
  lesson?: string;
  /** The languages that the lesson has a page in. */
  pages: Language[];
  language: Language;
  compact: boolean;
  title: string;
  /** What stands in for the figure where it cannot run. */
  code: { file: string; text: string };
  /** The figure as code blocks, where the program is the reader's to take. */
  post?: Linked & { program: BlockProgram };
}

type Attributes = Record<string, string | boolean | undefined>;

/** Braces too, since Hugo, Jekyll, Hexo, Vue and Astro would read them as templates. */
function escape(text: string): string {
  return text.replace(/[&<>"{}\n]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

export function iframeUrl({
  course,
  lesson,
  language,
  compact,
  hash,
}: Pick<Shared, 'course' | 'lesson' | 'language' | 'compact' | 'hash'>): string {
  const query = { ...(lesson && { lesson }), lang: language, ...(compact && { compact: '' }) };
  return `${course}embed/?${new URLSearchParams(query)}${hash}`;
}

export function linkTo(shared: Shared): string {
  const { course, lesson, pages, language, hash } = shared;
  const page = pages.includes(language) ? language : pages[0];
  return page ? new URL(`${page}/${lesson}/${hash}`, course).href : iframeUrl(shared);
}

function anchor(shared: Shared): string {
  return `<p><a href="${escape(linkTo(shared))}">${escape(shared.title)}</a></p>`;
}

/** On one line, since in Markdown a blank line would end the HTML. */
function listing({ code }: Shared): string {
  return `<pre><code>${escape(code.text.replaceAll('\r', '').trimEnd())}</code></pre>`;
}

/** Attributes that an author can read and change, if those can say it all, and else the link. */
function placeAttributes({ place, hash }: Linked): Attributes {
  const { scenario, plan, at, step, breakpoints = [], trial, own, stop, edits } = place;
  const list = breakpoints.map(({ file, line }) => (file ? `${file}:${line}` : line));
  if (trial || own || stop || edits || plan === '') return { scenario, link: hash };
  return { scenario, plan, at, step: step?.toString(), breakpoints: list.join() };
}

function scriptTag({ course }: Shared): string {
  return `<script type="module" src="${escape(`${course}stepboard.js`)}"></script>`;
}

function openingTag({ language: lang, compact }: Shared, attributes: Attributes): string {
  const written = Object.entries({ ...attributes, lang, compact }).flatMap(([name, value]) =>
    !value ? [] : value === true ? name : `${name}="${escape(value)}"`,
  );
  return `<step-board ${written.join(' ')}>`;
}

export function elementSnippet(shared: Shared): string {
  // Another course's script may have defined the element first.
  const attributes = { lesson: shared.lesson, ...placeAttributes(shared), src: shared.course.href };
  const opening = openingTag(shared, attributes);
  return [scriptTag(shared), opening, anchor(shared), listing(shared), '</step-board>'].join('\n');
}

/** The fence is longer than any run of backticks in the code. */
function fenced({ language = '', text }: Block): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, { length }) => Math.max(most, length), 2);
  const fence = '`'.repeat(longest + 1);
  return `${fence}${language}\n${text.replace(/\n$/, '')}\n${fence}`;
}

export function markdownSnippet(shared: Shared, post: Required<Shared>['post']): string {
  const options = Object.fromEntries(BLOCK_OPTIONS.map((name) => [name, post.program[name]]));
  const opening = openingTag(shared, { ...options, ...placeAttributes(post) });
  return [scriptTag(shared), opening, ...post.program.blocks.map(fenced), '</step-board>'].join(
    '\n\n',
  );
}

/** Browsers never show an iframe's children, so the link and the code follow it. */
export function iframeSnippet(shared: Shared): string {
  return [
    `<iframe src="${escape(iframeUrl(shared))}" title="${escape(shared.title)}" width="100%" ` +
      'height="700" frameborder="0" loading="lazy" allow="clipboard-write; fullscreen"></iframe>',
    anchor(shared),
    `<details><summary>${escape(shared.code.file)}</summary>${listing(shared)}</details>`,
  ].join('\n');
}
