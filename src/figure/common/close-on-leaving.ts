// A menu covers part of the figure, so it gives way when the reader turns to anything else.

import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';

/** For the element that holds both the menu and its button, while the menu is open. */
export function closeOnLeaving(close: () => void): Attachment {
  return (holder) => {
    function leave(event: Event): void {
      if (!event.composedPath().includes(holder)) close();
    }
    const ends = [
      on(holder.ownerDocument, 'pointerdown', leave),
      on(holder.getRootNode(), 'focusin', leave),
    ];
    return () => ends.forEach((end) => end());
  };
}
