// Lifts a figure out of its page and over the whole screen, and puts it back.

import { on } from 'svelte/events';

/** The top layer is above whatever a page may clip, move or stack. Firefox has it from 125. */
export function canFillScreen(): boolean {
  return typeof HTMLElement !== 'undefined' && 'showPopover' in HTMLElement.prototype;
}

/** Gives the function that ends it. `onLeave` hears when the reader has left the full screen. */
export function fillScreen(figure: HTMLElement, onLeave: () => void): () => void {
  const page = figure.ownerDocument;
  const host = (figure.getRootNode() as ShadowRoot).host as HTMLElement;
  const [hadFill, overflow] = [host.hasAttribute('fill'), page.documentElement.style.overflow];
  // It keeps the figure's room, so that the page is where the reader left it.
  const standIn = page.createElement('div');
  standIn.style.height = `${figure.offsetHeight}px`;
  figure.before(standIn);
  host.toggleAttribute('fill', true);
  page.documentElement.style.overflow = 'hidden';
  figure.popover = 'manual';
  figure.showPopover();
  figure.focus({ preventScroll: true });

  // An iPhone or an iframe may not allow it. The figure then fills the window.
  const asks = page.fullscreenEnabled && !page.fullscreenElement;
  const asking = asks ? page.documentElement.requestFullscreen() : undefined;
  asking?.catch(() => {});
  function followScreen(): void {
    if (!page.fullscreenElement) return onLeave();
    // The page has entered the top layer after the figure, and WebKit draws it on top.
    figure.hidePopover();
    figure.showPopover();
    figure.focus({ preventScroll: true });
  }
  const ends = [
    on(page, 'fullscreenchange', followScreen),
    // Nothing else in the page can be seen.
    on(page, 'focusin', () => host.matches(':focus-within') || figure.focus()),
  ];
  return () => {
    for (const end of ends) end();
    asking?.then(() => page.exitFullscreen()).catch(() => {});
    figure.popover = null;
    standIn.remove();
    host.toggleAttribute('fill', hadFill);
    page.documentElement.style.overflow = overflow;
  };
}
