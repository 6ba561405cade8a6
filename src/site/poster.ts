// The poster: the figure as it opens, drawn at build time by the figure's own components. So the
// page is whole at its first paint, and nothing moves when the player takes over.

import { render } from 'svelte/server';
import type { EditingOptions } from '../figure/api.ts';
import editCss from '../figure/edit/edit.css?inline';
import Figure from '../figure/Figure.svelte';
import { FigureModel, type Shown } from '../figure/state/model.svelte.ts';
import ownCss from '../figure/own/own.css?inline';
import { rowsOf, type PartName } from '../figure/parts/parts.ts';
import raceCss from '../figure/race/race.css?inline';
import sequenceCss from '../figure/race/sequence.css?inline';
import { partOf } from '../figure/picture/view-parts.ts';
import { sceneOf } from '../figure/state/scene.ts';
import figureCss from '../figure/styles/index.css?inline';
import type { Lesson } from '../lesson/built.ts';
import type { LinkedPlace } from '../lesson/prose-link.ts';
import type { Engine } from '../trace/engine.ts';
import type { Language } from '../trace/words.ts';
import { viewNow } from '../views/registry.ts';
import { codeLines } from './code.ts';
import { html, type Html } from './html.ts';
import { LABELS } from './labels.ts';
import posterCss from './styles/poster.css?inline';

const MOST_LINES = 26;
/** The poster is inert, so its tooltips, labels and comments are left out. */
const UNSEEN =
  /<!--.*?-->|<option.*?<\/option>| (title|aria-(label|keyshortcuts|valuetext))="[^"]*"/g;

/** In a browser each row brings its own. */
const ROW_STYLES: Partial<Record<PartName, string>> = {
  race: raceCss + sequenceCss,
  own: ownCss,
};
/** A lesson can open in the editor. Nobody types here, so nothing needs a sandbox. */
const NO_EDITS: EditingOptions = { storageKey: '', openSandbox: () => Promise.reject() };

/** The page's own figure. Its children show until it can be stepped, and where no script runs. */
export async function primaryFigure(
  lesson: Lesson,
  engine: Engine,
  language: Language,
  { fill = false, compact = false, place = {} as LinkedPlace } = {},
): Promise<Html> {
  const course = new URL('https://course.invalid/');
  const options = { lesson, engine, course, language, place, onStep() {} };
  const model = new FigureModel({ ...options, editing: NO_EDITS, theme: 'auto', compact });
  model.show(place);
  await model.jobs.ready;
  const lines = listing(model.shown!);
  const rowsCss = [...rowsOf(model).map((row) => ROW_STYLES[row]), model.code.editor && editCss];
  const markup = render(Figure, { props: { model, css: figureCss } }).body.replace(UNSEEN, '');

  // A closed tree keeps these styles from the page. Where a policy forbids them, it stays hidden.
  return html`<step-board
    class="wide"
    lesson="${lesson.id}"
    primary
    ${fill && 'fill'}
    ${compact && 'compact'}
    ${Object.entries(place).map(([name, value]) => html` ${name}="${value}"`)}
  >
    <div class="poster" inert ${fill && 'fill'}>
      <template shadowrootmode="closed">
        ${{ markup: `<style>${figureCss}${rowsCss.join('')}${viewStyles(model.shown!)}${posterCss}</style>` }}
        <div hidden>${{ markup }}</div>
      </template>
    </div>
    <noscript class="prose">
      <p>${LABELS[language].needsScript}</p>
      <pre class="code" tabindex="0"><code>${lines}</code></pre>
    </noscript>
  </step-board>`;
}

/** In a browser each view brings its own. */
function viewStyles(shown: Shown): string {
  const states = sceneOf(shown).panels;
  const parts = shown.run.scenario.panels.map((panel, at) => partOf(viewNow(panel, states[at])));
  return [...new Set(parts)].map(({ chunk }) => chunk?.css).join('');
}

/** For a reader without scripts: the code around the marked line. */
function listing(shown: Shown): Html[] {
  const { file, top, line } = sceneOf(shown).marker!;
  const first = Math.max(top, line - MOST_LINES / 2);
  return codeLines(shown.run.code.sources[file])
    .slice(first - 1, first - 1 + MOST_LINES)
    .map((code, index) => html`<span class="line" data-line="${first + index}">${code}</span>`);
}
