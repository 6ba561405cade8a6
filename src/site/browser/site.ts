// The script of every page. It starts whichever of its parts the page has.

import { followBeats } from './beats.ts';
import { openInChosenEdition, rememberEdition } from './edition.ts';
import type { FigureElement } from './figure.ts';
import { keepPlaceAcrossLanguages, openInBrowserLanguage } from './language.ts';
import { offerPrediction } from './prediction.ts';
import { keepProgress, showProgress } from './progress.ts';
import { offerResize } from './resize.ts';
import { courseFolder } from './storage.ts';
import { offerStory } from './story.ts';
import { arrival, noteSwitches, placeOnArrival } from './switching.ts';

async function startFigure(figure: FigureElement): Promise<void> {
  // All the editions of a lesson share its progress.
  const lesson = figure.closest('article')?.dataset.lesson ?? figure.getAttribute('lesson')!;
  const form = document.querySelector<HTMLFormElement>('.prediction');
  if (form) offerPrediction(form, lesson);
  addEventListener('challengepassed', () => keepProgress(lesson, { passed: true }), true);

  await customElements.whenDefined('step-board');
  const story = document.querySelector<HTMLElement>('.story');
  if (story) offerStory(story, document.querySelector('.play-story')!, figure);
  const guided = figure.closest<HTMLElement>('.guided');
  if (!guided) return;
  offerResize(guided.querySelector('.resize')!);
  const place = await placeOnArrival(figure);
  noteSwitches(figure, followBeats(guided, figure, arrival?.reading, place));
}

// The root's own page is in no language's folder.
if (location.pathname.replace(/index\.html$/, '') === courseFolder) openInBrowserLanguage();
keepPlaceAcrossLanguages();
if (!arrival) openInChosenEdition();
rememberEdition();

const figure = document.querySelector<FigureElement>('step-board[primary]');
if (figure) void startFigure(figure);

// This also fires when Back brings the page out of the browser's cache.
addEventListener('pageshow', showProgress);
showProgress();
