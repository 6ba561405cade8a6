// The part of the shadow tree that needs no player: the element's children and a message.

import type { Language } from '../trace/words.ts';
import css from './cover.css?inline';

export interface Cover {
  root: ShadowRoot;
  /** While this is hidden the figure shows, and otherwise the element's children. */
  slot: HTMLSlotElement;
  /** Shows a message, or with no arguments takes it away. */
  tell(text?: string, retry?: () => void): void;
}

/** The element's own `lang`, or else that of the page around it. */
export function languageOf(element: Element): Language {
  return element.matches(':lang(zh)') ? 'zh' : 'en';
}

export function createCover(element: HTMLElement): Cover {
  const root = element.attachShadow({ mode: 'open' });
  // A strict policy blocks a <style>, but not an adopted sheet.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  root.adoptedStyleSheets = [sheet];
  const slot = root.appendChild(document.createElement('slot'));
  const message = document.createElement('p');
  message.className = 'load-failure';
  message.role = 'alert';

  function tell(text?: string, retry?: () => void): void {
    if (!text) return message.remove();
    message.textContent = text;
    if (retry) {
      const button = message.appendChild(document.createElement('button'));
      button.textContent = languageOf(element) === 'zh' ? '重试' : 'Retry';
      button.onclick = retry;
    }
    slot.before(message);
  }
  return { root, slot, tell };
}
