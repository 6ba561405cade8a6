// What every page has: its head, the bar at the top and the footer.

import type { Course } from '../lesson/course.ts';
import type { Language } from '../trace/words.ts';
import { STYLES_FOR_PLAYER } from './first-frame.ts';
import { html, phrase, plain, type Html } from './html.ts';
import { LABELS } from './labels.ts';

/** The attributes of a `<link>`, with `href` from the root of the site. */
export type Preload = { rel: string; href: string; as?: string; crossorigin?: string };

/** Where a page stands in its site. */
export interface Context {
  course: Course;
  language: Language;
  /** The way from the page up to the root of the site, with a final slash. */
  root: string;
  /** The text of stepboard.js. */
  loader: string;
  /** What the figure of that lesson is going to ask for. */
  preloads(lesson: string): Preload[];
  /** Scripts besides the site's own, from its root. */
  scripts: string[];
}

interface Content {
  title: string;
  description?: string;
  /** The page's folder below its language's: empty, or `ID/`. */
  path: string;
  /** The lesson of the page's own figure. */
  lesson: string;
  main: Html;
}

export function lessonUrl({ root, language }: Context, id: string): string {
  return `${root}${language}/${id}/`;
}

export function page(context: Context, content: Content): string {
  const { course, language, root, scripts } = context;
  const { title, description, path, lesson, main } = content;
  const others = course.languages.filter((other) => other !== language);
  const preload = ({ href, ...attributes }: Preload): Html => {
    const rest = Object.entries(attributes).map(([name, value]) => html` ${name}="${value}"`);
    return html`<link href="${root}${href}" ${rest} />`;
  };
  return html`<!doctype html>
    <html lang="${LABELS[language].tag}">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="color-scheme" content="light dark" />
        <title>${title}</title>
        ${description && html`<meta name="description" content="${description}" />`}
        ${inlineLoader(context)}
        <link rel="stylesheet" href="${root}site.css" />
        ${context.preloads(lesson).map(preload)}
        ${['site.js', ...scripts].map((src) => html`<script type="module" src="${root}${src}"></script>`)}
        <link rel="icon" href="${root}favicon.svg" />
        ${STYLES_FOR_PLAYER}
      </head>
      <body>
        ${masthead(context, others, path)}
        <main>${main}</main>
        <footer class="wide">${LABELS[language].footer}</footer>
      </body>
    </html>`.markup;
}

/** In the page itself, it starts the worker before the first layout holds up the page's thread. */
function inlineLoader({ loader, root }: Context): Html {
  const script = loader.replace('import.meta.url', `new URL('${root}',location)`);
  return { markup: `<script>(()=>{'use strict';${script}})()</script>` };
}

function masthead(context: Context, others: Language[], path: string): Html {
  const { course, language, root } = context;
  const labels = LABELS[language];
  const standalone = course.lessons.filter(({ written }) => written.standalone);
  return html`<header class="masthead wide">
    <a class="brand" href="${root}${language}/">${phrase(course.title, language)}</a>
    <nav aria-label="${labels.site}">
      <a href="${path && '../'}#contents">${labels.contents}</a>
      ${standalone.map(({ lesson }) => html`<a href="${lessonUrl(context, lesson.id)}">${plain(lesson.title, language)}</a>`)}
      ${others.map((other) => {
        const { tag, name } = LABELS[other];
        return html`<a href="${root}${other}/${path}" lang="${tag}" hreflang="${tag}">${name}</a>`;
      })}
    </nav>
  </header>`;
}
