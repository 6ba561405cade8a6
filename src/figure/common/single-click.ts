// For a button whose second press would undo the first, do its work twice, or land on another.

import { on } from 'svelte/events';

/** An attachment. The buttons in the element ignore all but the first click of a double click. */
export function singleClick(element: Element): () => void {
  const ignoreRepeat = (event: Event): void => {
    if ((event as MouseEvent).detail <= 1 || !(event.target as Element).closest('button')) return;
    event.preventDefault();
    event.stopPropagation();
  };
  return on(element, 'click', ignoreRepeat, { capture: true });
}
