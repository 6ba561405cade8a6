// When the control that has the focus disappears, the focus stays in the part that held it.
// A browser would hand it to the page, where the figure's keys no longer work.

import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';

export const keepFocus: Attachment<HTMLElement> = (figure) => {
  /** The control that last had the focus, and then all that was around it. */
  let path: HTMLElement[] = [];
  const removals = new MutationObserver(() => {
    if (path[0].isConnected) return;
    removals.disconnect();
    if (document.activeElement !== document.body || !document.hasFocus()) return;
    const part = path.find((element) => element.isConnected && element.matches('[tabindex]'));
    part?.focus({ preventScroll: true });
  });
  const ends = [
    on(figure, 'focusin', (event) => {
      const all = event.composedPath() as HTMLElement[];
      path = all.slice(0, all.indexOf(figure) + 1);
      removals.observe(figure, { childList: true, subtree: true });
    }),
    // Some browsers also send this for a control that they are about to remove.
    on(figure, 'focusout', () =>
      queueMicrotask(() => {
        if (path[0]?.isConnected && !figure.matches(':focus-within')) removals.disconnect();
      }),
    ),
    () => removals.disconnect(),
  ];
  return () => ends.forEach((end) => end());
};

/** Gives the focus to Step, in the figure that the element is in. */
export function focusStep(element: Element): void {
  const step = element.closest('.card')!.querySelector<HTMLElement>('.commands .step');
  step!.focus({ preventScroll: true });
}
