// Keeping a panel's change in view without scrolling the page around it.

/** How far to scroll so that something out of sight comes to the middle. */
function distance(start: number, size: number, viewStart: number, viewSize: number): number {
  if (start >= viewStart && start + size <= viewStart + viewSize) return 0;
  return start - viewStart - Math.max(0, (viewSize - size) / 2);
}

/** Scrolls the panel that holds the element, if the element is out of sight. */
export function reveal(element: Element | null | undefined): void {
  const panel = element?.closest('.content');
  // Once every part of the figure has been updated, so that the page is laid out only once.
  if (element && panel) requestAnimationFrame(() => scrollTo(element, panel));
}

function scrollTo(element: Element, panel: Element): void {
  if (!element.isConnected) return;
  const inner = element.getBoundingClientRect();
  const outer = panel.getBoundingClientRect();
  panel.scrollBy(
    distance(inner.x, inner.width, outer.x, outer.width),
    distance(inner.y, inner.height, outer.y, outer.height),
  );
}
