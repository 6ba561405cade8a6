// Saves a figure, as it looks now, as a PNG file.

import { domToPng } from 'modern-screenshot';

/** Leaves out the tools, and with them the open share menu. */
export async function savePicture(card: Element, name: string): Promise<void> {
  const href = await domToPng(card, {
    scale: 2,
    font: false,
    features: { restoreScrollPosition: true, copyScrollbar: false },
    filter: (node) => !(node instanceof Element && node.matches('.tools')),
  });
  Object.assign(document.createElement('a'), { href, download: `${name}.png` }).click();
}
