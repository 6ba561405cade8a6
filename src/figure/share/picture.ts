// Saves a figure, as it looks now, as a PNG file.

import { domToBlob } from 'modern-screenshot';
import { download } from '../download.ts';

/** Leaves out the tools, and with them the open share menu. */
export async function savePicture(card: Element, name: string): Promise<void> {
  const picture = await domToBlob(card, {
    scale: 2,
    font: false,
    features: { restoreScrollPosition: true, copyScrollbar: false },
    filter: (node) => !(node instanceof Element && node.matches('.tools')),
  });
  download(`${name}.png`, picture);
}
