// What every page has: its head, the bar at the top and the footer.

import type { Course } from '../lesson/load/course.ts';
import type { Language } from '../trace/words.ts';
import { html, PAGE_META, phrase, plain, type Html } from './html.ts';
import { LABELS } from './labels.ts';
import type { BuiltPlayer } from './player-files.ts';

/** Where a page stands in its site. */
export interface Context {
  course: Course;
  language: Language;
  /** The way from the page up to the root of the site, with a final slash. */
  root: string;
  player: BuiltPlayer;
  /** These two are from the root of the site, and name one version of each file. */
  style: string;
  scripts: string[];
}

interface Content {
  kind: 'home' | 'lesson' | 'guide';
  title: string;
  description?: string;
  /** The page's folder below its language's: empty, or `ID/`. */
  path: string;
  main: Html;
  /** The parts of the player that its figure opens with. */
  parts?: string[];
}

/** Of a lesson or a guide. */
export function pageUrl({ root, language }: Context, id: string): string {
  return `${root}${language}/${id}/`;
}

export function page(context: Context, content: Content): string {
  const { language, root, player, style, scripts } = context;
  const { kind, title, description, main, parts = [] } = content;
  const script = (src: string): Html => html`<script type="module" src="${root}${src}"></script>`;
  return html`<!doctype html>
    <html lang="${LABELS[language].tag}" class="${kind}-page">
      <head>
        ${PAGE_META}
        <title>${title}</title>
        ${description && html`<meta name="description" content="${description}" />`}
        <link rel="stylesheet" href="${root}${style}" />
        ${scripts.map(script)}
        ${[player.path, ...parts].map((path) => html`<link rel="modulepreload" href="${root}${path}" />`)}
        <link rel="icon" href="${root}favicon.svg" />
      </head>
      <body>
        ${masthead(context, content)}
        <main>${main}</main>
        <footer><span>${LABELS[language].footer}</span>${guideLinks(context)}</footer>
      </body>
    </html>`.markup;
}

function guideLinks(context: Context): Html[] {
  const { course, language } = context;
  return course.guides.map(
    ({ id, title }) => html`<a href="${pageUrl(context, id)}">${plain(title, language)}</a>`,
  );
}

/** To the page at `path` in each of the course's other languages. */
export function languageLinks({ course, language, root }: Context, path: string): Html[] {
  return course.languages
    .filter((other) => other !== language)
    .map((other) => {
      const { tag, name } = LABELS[other];
      return html`<a href="${root}${other}/${path}" lang="${tag}" hreflang="${tag}">${name}</a>`;
    });
}

/** A lesson's bar is only as wide as its text, so there the guides are left to the footer. */
function masthead(context: Context, { kind, path }: Content): Html {
  const { course, language, root } = context;
  const labels = LABELS[language];
  const standalone = course.lessons.filter(({ written }) => written.standalone);
  return html`<header class="masthead">
    <a class="brand" href="${root}${language}/">${phrase(course.title, language)}</a>
    <nav aria-label="${labels.site}">
      <a href="${path && '../'}#contents">${labels.contents}</a>
      ${standalone.map(({ lesson }) => html`<a href="${pageUrl(context, lesson.id)}">${plain(lesson.title, language)}</a>`)}
      ${kind !== 'lesson' && guideLinks(context)} ${languageLinks(context, path)}
    </nav>
  </header>`;
}
