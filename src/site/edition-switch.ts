// The switch between a lesson's editions: a link to the page of each.

import { withEditions } from '../lesson/load/editions.ts';
import type { LoadedLesson } from '../lesson/load/lesson.ts';
import { html, plain, type Html } from './html.ts';
import { LABELS } from './labels.ts';
import { pageUrl, type Context } from './layout.ts';

export function editionLink(
  context: Context,
  original: LoadedLesson,
  to: LoadedLesson,
  isShown = false,
): Html {
  const { id, title } = to.edition ?? original.written.editions![0];
  return html`<a
    href="${pageUrl(context, to.lesson.id)}"
    data-edition="${id}"
    aria-current="${isShown ? 'page' : 'false'}"
    >${plain(title, context.language)}</a
  >`;
}

export function editionSwitch(
  context: Context,
  original: LoadedLesson,
  shown: LoadedLesson,
): Html | undefined {
  if (original.editions.length === 0) return undefined;
  const links = withEditions(original).map((to) =>
    editionLink(context, original, to, to === shown),
  );
  return html`<nav class="editions" aria-label="${LABELS[context.language].editions}">
    ${links}
  </nav>`;
}
