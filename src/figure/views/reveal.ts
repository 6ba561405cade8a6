// Keeping a panel's change in view without scrolling the page around it.

/** Scrolls the panel that holds the element, if the element is out of sight. */
export function reveal(element: Element | null | undefined): void {
  const panel = element?.closest('.content');
  if (!element || !panel || panel.scrollHeight <= panel.clientHeight) return;
  const inner = element.getBoundingClientRect();
  const outer = panel.getBoundingClientRect();
  if (inner.top >= outer.top && inner.bottom <= outer.bottom) return;
  panel.scrollTop += inner.top - outer.top - Math.max(0, (outer.height - inner.height) / 2);
}
