// The script of every page: predictions, progress, and links that move the figure.

import type { Figure } from '../../figure/api.ts';
import { placeOfLink } from '../../lesson/prose-link.ts';
import { offerPrediction } from './prediction.ts';
import { keepProgress, progressOf } from './progress.ts';

const figure = document.querySelector<HTMLElement & Pick<Figure, 'show'>>('step-board[primary]')!;
const lesson = figure.getAttribute('lesson')!;

// A strict policy blocks the copy of the loader that is in the page.
if (!customElements.get('step-board')) {
  void import(/* @vite-ignore */ new URL(/* @vite-ignore */ 'stepboard.js', import.meta.url).href);
}

async function moveFigure(hash: string): Promise<void> {
  const place = placeOfLink(hash);
  if (!place) return;
  await customElements.whenDefined('step-board');
  figure.show(place);
  figure.scrollIntoView({ block: 'nearest' });
  // Whoever came by keyboard goes on from the figure, and not from a link that is out of view.
  figure.tabIndex = -1;
  figure.focus({ preventScroll: true });
}

function showProgress(): void {
  for (const item of document.querySelectorAll<HTMLElement>('.contents [data-lesson]')) {
    const { answer, passed } = progressOf(item.dataset.lesson!);
    item.querySelector<HTMLElement>('.answered')!.hidden = answer === undefined;
    item.querySelector<HTMLElement>('.passed')!.hidden = !passed;
  }
}

for (const link of document.querySelectorAll<HTMLAnchorElement>('a[href^="#"]')) {
  if (!placeOfLink(link.hash)) continue;
  link.addEventListener('click', (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    void moveFigure(link.hash);
  });
}
void moveFigure(location.hash);

// The other language opens at the same place.
for (const link of document.querySelectorAll<HTMLAnchorElement>('a[hreflang]')) {
  link.addEventListener('click', () => (link.hash = location.hash));
}

const form = document.querySelector<HTMLFormElement>('.prediction');
if (form) offerPrediction(form, lesson);

addEventListener('challengepassed', () => keepProgress(lesson, { passed: true }), true);
// This also fires when Back brings the page out of the browser's cache.
addEventListener('pageshow', showProgress);
showProgress();
