// A panel's content, or a variable's value, in a few words.

import type { Panel } from '../../lesson/schema.ts';
import type { Content } from '../../replay/panels.ts';
import type { Written } from '../../replay/stack.ts';
import { preview, toData } from '../../replay/values.ts';
import { briefOf, viewOf } from '../../views/registry.ts';
import { startOf } from '../../views/text/text-of.ts';
import type { FigureWords } from './words.ts';

export function describeWritten({ heap, value }: Written, words: FigureWords): string {
  return briefOf(toData(heap, value), words.language) ?? preview(heap, value);
}

export function describeChange(
  panel: Panel,
  now: Content | undefined,
  before: Content | undefined,
  words: FigureWords,
): string {
  if (!now) return 'path' in panel ? words.noFile : words.noValue;
  if (now.text === '') return words.emptyFile;
  return viewOf(panel).describe?.(now, before, words.language) ?? startOf(now);
}

/** The variable or file that a panel shows, unless its title says so already. */
export function sourceName(panel: Panel, title: string): string {
  const source = 'path' in panel ? panel.path : panel.variable;
  if (typeof source !== 'string' || source === '.' || source === title) return '';
  return source.slice(source.lastIndexOf('/') + 1);
}
