// The home page's story. Played, it takes the figure to each of its moments in turn. Otherwise it
// marks the moment that the figure has reached.

import { placeOfLink } from '../../lesson/prose-link.ts';
import { STORY_MOMENT_MS } from '../story-pace.ts';
import {
  figureLinksIn,
  isPlainClick,
  lendFocus,
  onHandling,
  showLink,
  type FigureElement,
} from './figure.ts';

export function offerStory(story: HTMLElement, button: HTMLElement, figure: FigureElement): void {
  const moments = figureLinksIn(story);
  const hero = story.parentElement!;
  /** Where Play goes on. */
  let next = 0;
  let isEdited = false;
  /** Stands for the playing that is under way, so that an earlier one can tell it is over. */
  let playing: symbol | undefined;

  function mark(index: number): void {
    moments.forEach((link, other) => (link.ariaCurrent = other === index ? 'step' : null));
  }

  function show(index: number): void {
    showLink(figure, moments[index]);
    mark(index);
    next = (index + 1) % moments.length;
  }

  /** The latest moment of the run that is shown. No moment speaks of a run that the reader made. */
  async function followFigure(): Promise<void> {
    await figure.ready.catch(() => {});
    const { scenario, plan } = figure.place ?? {};
    const isReached = ({ dataset, hash }: HTMLAnchorElement): boolean =>
      dataset.scenario === scenario &&
      placeOfLink(hash)?.plan === plan &&
      Number(dataset.step) <= figure.step;
    mark(isEdited ? -1 : moments.findLastIndex(isReached));
  }

  function stop(): void {
    playing = undefined;
    hero.classList.remove('playing');
  }

  async function play(): Promise<void> {
    const own = (playing = Symbol());
    hero.classList.add('playing');
    figure.scrollIntoView({ block: 'nearest' });
    for (let index = next; index < moments.length && playing === own; index++) {
      show(index);
      // A figure that cannot run says so itself.
      await figure.ready.catch(stop);
      await new Promise((resolve) => setTimeout(resolve, STORY_MOMENT_MS));
    }
    if (playing === own) stop();
  }

  story.style.setProperty('--moment', `${STORY_MOMENT_MS}ms`);
  button.addEventListener('click', () => (playing ? stop() : void play()));
  moments.forEach((link, index) =>
    link.addEventListener('click', (event) => {
      if (!isPlainClick(event)) return;
      event.preventDefault();
      stop();
      show(index);
      lendFocus(figure, link);
    }),
  );
  onHandling(figure, () => {
    stop();
    next = 0;
  });
  figure.addEventListener('stepchange', followFigure);
  figure.addEventListener('input', (event) => {
    isEdited ||= (event.composedPath()[0] as HTMLElement).isContentEditable;
  });
  void followFigure();
}
