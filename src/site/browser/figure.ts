// The page's own figure, as its scripts use it: they move it, and hear when the reader does.

import type { Figure, Place } from '../../figure/api.ts';
import { placeOfLink } from '../../lesson/prose-link.ts';

export type FigureElement = HTMLElement &
  Pick<Figure, 'show' | 'ready' | 'step'> & { place?: Place };

export function figureLinksIn(container: Element): HTMLAnchorElement[] {
  return [...container.querySelectorAll('a')].filter((link) =>
    placeOfLink(link.getAttribute('href') ?? ''),
  );
}

export function showLink(figure: FigureElement, link: HTMLAnchorElement): void {
  figure.show(placeOfLink(link.hash)!);
}

/** False for a click that opens a new tab or window. */
export function isPlainClick({ ctrlKey, metaKey, shiftKey, altKey }: MouseEvent): boolean {
  return !(ctrlKey || metaKey || shiftKey || altKey);
}

/** Calls back whenever the reader works the figure by hand. */
export function onHandling(figure: FigureElement, callback: () => void): void {
  for (const type of ['click', 'input', 'drop']) figure.addEventListener(type, callback, true);
  // The figure keeps its own keys from the page. Any other key scrolls, or moves the focus.
  figure.addEventListener(
    'keydown',
    (event) => setTimeout(() => event.defaultPrevented && callback()),
    true,
  );
}

/** Lets the figure's keys work at once after a link. A Tab that comes next goes on from the link. */
export function lendFocus(figure: FigureElement, link: HTMLAnchorElement): void {
  figure.focus({ preventScroll: true });
  const holder = figure.shadowRoot?.activeElement;
  if (!holder) return;
  const lent = new AbortController();
  const options = { capture: true, signal: lent.signal };
  holder.addEventListener('focusout', () => lent.abort(), options);
  figure.addEventListener(
    'keydown',
    ({ key, shiftKey }) => key === 'Tab' && !shiftKey && link.focus({ preventScroll: true }),
    options,
  );
}
