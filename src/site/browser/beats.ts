// A beat is a paragraph with a link into the figure. Scrolling to one, or pressing it, takes the
// figure there. Once the reader works the figure by hand, scrolling leaves it alone.
//
// The page's hash names the link that the figure shows, and is dropped when the reader takes over.
// So a reload, Back and the other language all know whether the text is leading.

import type { Place } from '../../figure/api.ts';
import { placeOfLink } from '../../lesson/prose-link.ts';
import {
  figureLinksIn,
  isPlainClick,
  lendFocus,
  onHandling,
  showLink,
  type FigureElement,
} from './figure.ts';
import { textViewOf } from './text-view.ts';

/** Where a reader is in a lesson's text, in terms that hold for its other languages and editions. */
export interface Reading {
  /** The index of the link that is lit, or -1. */
  lit: number;
  following: boolean;
  /** The index of the beat on the reading line, or -1, and how far down the window it stands. */
  onLine: number;
  top: number;
}

const paragraphOf = (link: Element): HTMLElement =>
  link.closest('p, li, tr, h1, h2, h3, h4, h5, h6')!;

function replaceHash(hash: string): void {
  history.replaceState(history.state, '', location.pathname + location.search + hash);
}

/** `earlier` and `place` are where the reader was on the page that they have switched from. */
export function followBeats(
  guided: HTMLElement,
  figure: FigureElement,
  earlier?: Reading,
  place?: Place,
): () => Reading {
  const links = figureLinksIn(guided);
  // A prediction's link gives its answer away, so only a press follows it.
  const beats = [...new Set(links.filter((link) => link.closest('.prose')).map(paragraphOf))];
  const resume = guided.querySelector<HTMLButtonElement>('.resume')!;
  const view = textViewOf(guided);
  /** The link that the figure stands at, or last stood at. */
  let current: HTMLAnchorElement | undefined;
  let onLine = -1;
  let following = false;

  function mark(link: HTMLAnchorElement | undefined, isFollowing = true): void {
    current = link;
    following = isFollowing;
    for (const other of links) other.ariaCurrent = other === link ? 'step' : null;
    resume.hidden = following || beats.length === 0;
    guided.classList.toggle('by-hand', !following);
  }

  /** Before the first beat, the figure stands where it opens. */
  function showBeat(index: number): void {
    const link = index < 0 ? undefined : figureLinksIn(beats[index])[0];
    replaceHash(link?.hash ?? '');
    if (link) showLink(figure, link);
    else figure.show({});
    mark(link);
  }

  /** Scrolling down only goes on from a beat that was pressed, and scrolling up only goes back. */
  function followScroll(): void {
    // Nobody is reading the text behind a figure that fills the window.
    if (view.isCovered()) return;
    const before = onLine;
    findLine();
    if (!following || onLine === before) return;
    const shown = current ? beats.indexOf(paragraphOf(current)) : -1;
    if (onLine > before ? onLine > shown : onLine < shown) showBeat(onLine);
  }

  function findLine(): void {
    onLine = view.beatOnLine(beats);
  }

  function arriveAt(link: HTMLAnchorElement): void {
    mark(link);
    view.reveal(paragraphOf(link));
    // That scrolling was not the reader's, and must not move the figure again.
    findLine();
  }

  function press(link: HTMLAnchorElement): void {
    // Back then leads to where the figure stood before.
    if (link.hash !== location.hash) history.pushState(null, '', link.hash);
    showLink(figure, link);
    arriveAt(link);
    lendFocus(figure, link);
  }

  /** The element finds its own place for a history entry, and the browser its scroll position. */
  async function followHistory(): Promise<void> {
    following = false;
    await new Promise(requestAnimationFrame);
    await figure.ready.catch(() => {});
    if (following) return;
    findLine();
    const link = links.find((one) => one.hash === location.hash && !one.closest('[hidden]'));
    const { scenario, step, plan } = figure.place ?? {};
    const isAtOpening = scenario === guided.dataset.opening && !step && !plan;
    if (link) arriveAt(link);
    else mark(undefined, isAtOpening && !location.hash);
  }

  const topOf = (index: number): number => beats[index]?.getBoundingClientRect().top ?? 0;

  function goOnFrom({ lit, following, ...text }: Reading): void {
    const link = links[lit] as HTMLAnchorElement | undefined;
    if (place) {
      // An edition's own link knows its line best.
      const { breakpoints } = place;
      figure.show(following ? { ...placeOfLink(link?.hash ?? ''), breakpoints } : place);
      if (following && link) replaceHash(link.hash);
    }
    mark(link, following);
    if (beats[text.onLine]) scrollBy(0, topOf(text.onLine) - text.top);
    else if (link) view.reveal(paragraphOf(link));
    findLine();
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
    if (current) return press(current);
    showBeat(onLine);
    figure.focus({ preventScroll: true });
  });
  onHandling(figure, () => {
    if (placeOfLink(location.hash)) replaceHash('');
    mark(current, false);
  });
  addEventListener('popstate', followHistory);
  addEventListener('resize', findLine);
  addEventListener('scroll', followScroll, { passive: true });
  if (earlier) goOnFrom(earlier);
  // A reader may scroll on while the figure is still on its way.
  else void followHistory().then(() => following && !current && scrollY > 0 && showBeat(onLine));
  return () => ({ lit: links.indexOf(current!), following, onLine, top: topOf(onLine) });
}
