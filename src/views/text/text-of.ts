// Any content as text.

import type { Content } from '../../replay/panels.ts';
import { escapeControls } from '../../replay/printable.ts';
import { shorten } from '../../replay/values.ts';

export function textOf(content?: Content): string {
  if (!content) return '';
  const { data, text = typeof data === 'string' ? data : JSON.stringify(data, null, 2) } = content;
  return text;
}

/** One short line. */
export function startOf(content: Content): string {
  return shorten(escapeControls(textOf(content).slice(0, 400).replace(/\s+/g, ' ')));
}

/** A count or a word. */
export function isShort(text: string): boolean {
  return /^.{0,14}\s?$/.test(text);
}
