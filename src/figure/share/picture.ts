// Saves a figure, as it looks now, as a PNG file.

import { domToBlob } from 'modern-screenshot';
import { download } from '../common/download.ts';

/** A picture cannot be scrolled. */
const NO_SCROLLBARS = '* { scrollbar-width: none !important }';

/** The library drops the quotation marks from text that an attribute gives, and in Firefox all of it. */
function generatedText(card: Element): string[] {
  const sheets = (card.getRootNode() as ShadowRoot).adoptedStyleSheets;
  const rules = sheets.flatMap(({ cssRules }) => [...cssRules] as CSSStyleRule[]);
  return rules
    .filter(({ style }) => style?.content.startsWith('attr('))
    .map(({ selectorText, style }) => `${selectorText} { content: ${style.content} !important }`);
}

/** The picture is drawn from markup, which knows only what a control held at first. */
function writeStateIntoMarkup(card: Element): void {
  for (const input of card.querySelectorAll('input')) input.defaultChecked = input.checked;
  for (const option of card.querySelectorAll('option')) option.defaultSelected = option.selected;
}

/**
 * The library fixes each box at its width on screen, rounded. The boxes of a full row can then add
 * up to a hair more than the row, which would wrap. So each gives up a hair of its margin.
 */
function keepRows(copy: Node): void {
  if (!(copy instanceof HTMLElement) || !copy.style.flexWrap.startsWith('wrap')) return;
  for (const { style } of copy.children as HTMLCollectionOf<HTMLElement>) {
    const margin = `${(parseFloat(style.marginRight) || 0) - 0.05}px`;
    style.marginRight = style.marginInlineEnd = margin;
  }
}

/** A value that is still on its way to its panel would be drawn over another. */
function comeToRest(card: Element): Promise<unknown> {
  const ending = card
    .getAnimations({ subtree: true })
    .filter(({ effect }) => Number.isFinite(effect?.getComputedTiming().endTime));
  return Promise.allSettled(ending.map(({ finished }) => finished));
}

/** Leaves out the tools, and with them the open share menu. */
export async function savePicture(card: Element, name: string): Promise<void> {
  await comeToRest(card);
  writeStateIntoMarkup(card);
  // Its size before any magnifying, which the library would take for more room.
  const { width, height } = getComputedStyle(card);
  const picture = await domToBlob(card, {
    width: parseFloat(width),
    height: parseFloat(height),
    scale: 2,
    font: false,
    features: { restoreScrollPosition: true, copyScrollbar: false },
    filter: (node) => !(node instanceof Element && node.matches('.tools, [data-no-picture]')),
    onCloneEachNode: keepRows,
    onCreateForeignObjectSvg: (svg) =>
      svg.querySelector('style')!.append(NO_SCROLLBARS, ...generatedText(card)),
  });
  download(`${name}.png`, picture);
}
