// A beat is a paragraph with a link into the figure. Scrolling to one, or pressing it, takes the
// figure there. Once the reader works the figure by hand, scrolling leaves it alone.

import { figureLinksIn, isPlainClick, onHandling, showLink, type FigureElement } from './figure.ts';
import { textViewOf } from './text-view.ts';

const paragraphOf = (link: Element): HTMLElement =>
  link.closest('p, li, tr, h1, h2, h3, h4, h5, h6')!;

export function followBeats(guided: HTMLElement, figure: FigureElement): void {
  const links = figureLinksIn(guided);
  // A prediction's link gives its answer away, so only a press follows it.
  const beats = [...new Set(links.filter((link) => link.closest('.prose')).map(paragraphOf))];
  const resume = guided.querySelector<HTMLButtonElement>('.resume button')!;
  const view = textViewOf(guided);
  /** The link that the figure stands at, or last stood at. */
  let current: HTMLAnchorElement | undefined;
  let onLine = -1;
  let following = true;

  function mark(link: HTMLAnchorElement | undefined): void {
    current = link;
    for (const other of links) other.ariaCurrent = other === link ? 'step' : null;
  }

  function setFollowing(value: boolean): void {
    following = value;
    resume.hidden = value || beats.length === 0;
    guided.classList.toggle('by-hand', !value);
  }

  /** Before the first beat, the figure stands where it opens. */
  function showBeat(index: number): void {
    const link = index < 0 ? undefined : figureLinksIn(beats[index])[0];
    if (link) showLink(figure, link);
    else figure.show({});
    mark(link);
    setFollowing(true);
  }

  /** Scrolling down only goes on from a beat that was pressed, and scrolling up only goes back. */
  function followScroll(): void {
    const before = onLine;
    onLine = view.beatOnLine(beats);
    if (!following || onLine === before) return;
    const shown = current ? beats.indexOf(paragraphOf(current)) : -1;
    if (onLine > before ? onLine > shown : onLine < shown) showBeat(onLine);
  }

  /** Scrolling that is not the reader's own must not move the figure. */
  function ignoreScroll(): void {
    onLine = view.beatOnLine(beats);
  }

  function arriveAt(link: HTMLAnchorElement): void {
    mark(link);
    setFollowing(true);
    view.reveal(paragraphOf(link));
    ignoreScroll();
  }

  function press(link: HTMLAnchorElement): void {
    // Back then leads to where the figure stood before.
    if (link.hash !== location.hash) history.pushState(null, '', link.hash);
    showLink(figure, link);
    arriveAt(link);
    // The stepping keys work at once.
    figure.focus({ preventScroll: true });
  }

  /** After a reload, a shared link or Back, the place is the reader's own and no beat's. */
  function followHistory(): void {
    if (current?.hash === location.hash) return;
    const link = links.find(({ hash }) => hash === location.hash);
    if (link) return arriveAt(link);
    mark(undefined);
    setFollowing(false);
  }

  guided.addEventListener('click', (event) => {
    const target = event.target as Element;
    const anchor = target.closest('a');
    // A click that ends a selection of text is no press.
    const beat = getSelection()?.isCollapsed && beats.findLast((one) => one.contains(target));
    const link = anchor ? links.find((one) => one === anchor) : beat && figureLinksIn(beat)[0];
    if (!link || !isPlainClick(event)) return;
    event.preventDefault();
    press(link);
  });
  resume.addEventListener('click', () => {
    showBeat(onLine);
    figure.focus({ preventScroll: true });
  });
  onHandling(figure, () => setFollowing(false));
  addEventListener('hashchange', followHistory);
  addEventListener('resize', ignoreScroll);
  addEventListener('scroll', followScroll, { passive: true });
  ignoreScroll();
  if (location.hash) followHistory();
}
