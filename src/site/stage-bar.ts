// The bar under a lesson's figure. It stays in view, so what is in it covers no words, and the
// reader need not leave their paragraph to reach it.

import { withEditions } from '../lesson/load/editions.ts';
import type { LoadedLesson } from '../lesson/load/lesson.ts';
import { editionLink } from './edition-switch.ts';
import { html, type Html } from './html.ts';
import { LABELS } from './labels.ts';
import { languageLinks, type Context } from './layout.ts';

export function stageBar(context: Context, original: LoadedLesson, loaded: LoadedLesson): Html {
  const { lesson } = loaded;
  const labels = LABELS[context.language];
  // A lesson with a rule sends its reader to the search, whose tab a pinned figure has no room for.
  const hasRule = lesson.scenarios.some(({ rule }) => rule);
  const others = withEditions(original).filter((one) => one !== loaded);
  return html`<div class="stage-bar">
    <button class="resize" aria-expanded="${String(lesson.editable === true)}">
      <span data-when="small">${hasRule ? labels.enlargeToSearch : labels.enlarge}</span>
      <span data-when="large">${labels.shrink}</span>
    </button>
    <button class="resume" hidden>${labels.resume}</button>
    <nav aria-label="${labels.switches}">
      ${others.map((other) => editionLink(context, original, other))}
      ${languageLinks(context, `${lesson.id}/`)}
    </nav>
  </div>`;
}
