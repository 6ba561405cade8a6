// Styles go in as adopted sheets, which a strict Content-Security-Policy allows.

import type { Attachment } from 'svelte/attachments';

/** A sheet serves only the document that it was made for. */
const sheetsByDocument = new WeakMap<Document, Map<string, CSSStyleSheet>>();

function sheetFor(document: Document, css: string): CSSStyleSheet {
  const sheets = sheetsByDocument.get(document) ?? new Map<string, CSSStyleSheet>();
  sheetsByDocument.set(document, sheets);
  let sheet = sheets.get(css);
  if (!sheet) {
    sheet = new document.defaultView!.CSSStyleSheet();
    sheet.replaceSync(css);
    sheets.set(css, sheet);
  }
  return sheet;
}

/** Adds the styles to the shadow root that the element is in. All figures share one sheet. */
export function adopt(css: string): Attachment {
  return (element) => {
    const sheet = sheetFor(element.ownerDocument, css);
    const root = element.getRootNode() as ShadowRoot;
    if (root.adoptedStyleSheets.includes(sheet)) return;
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
  };
}
