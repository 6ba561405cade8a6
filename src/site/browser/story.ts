// Plays the home page's story: the figure goes to each of its moments in turn.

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
  let current = -1;
  /** Stands for the playing that is under way, so that an earlier one can tell it is over. */
  let playing: symbol | undefined;

  function mark(index: number): void {
    current = index;
    moments.forEach((link, other) => (link.ariaCurrent = other === index ? 'step' : null));
  }

  function show(index: number): void {
    showLink(figure, moments[index]);
    mark(index);
  }

  function stop(): void {
    playing = undefined;
    hero.classList.remove('playing');
  }

  async function play(): Promise<void> {
    const own = (playing = Symbol());
    hero.classList.add('playing');
    figure.scrollIntoView({ block: 'nearest' });
    const first = (current + 1) % moments.length;
    for (let index = first; index < moments.length && playing === own; index++) {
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
    mark(-1);
  });
}
