// Styles go in as adopted sheets, which a strict Content-Security-Policy allows.

import type { Attachment } from 'svelte/attachments';

const sheets = new Map<string, CSSStyleSheet>();

/** Adds the styles to the shadow root that the element is in. All figures share one sheet. */
export function adopt(css: string): Attachment {
  return (element) => {
    let sheet = sheets.get(css);
    if (!sheet) {
      sheet = new CSSStyleSheet();
      sheet.replaceSync(css);
      sheets.set(css, sheet);
    }
    const root = element.getRootNode() as ShadowRoot;
    if (root.adoptedStyleSheets.includes(sheet)) return;
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
  };
}
