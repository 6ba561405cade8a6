// The language of an element's figure and messages.

import type { Language } from '../trace/words.ts';

/** The element's own `lang`, or else that of the page around it. */
export function languageOf(element: Element): Language {
  return element.matches(':lang(zh)') ? 'zh' : 'en';
}
