// The part of the shadow tree that needs no player: the element's children and a message.

import type { Cover } from '../handover.ts';
import { languageOf } from '../language.ts';
import css from './cover.css?inline';

export function createCover(element: HTMLElement): Cover {
  const root = element.attachShadow({ mode: 'open' });
  const slot = root.appendChild(document.createElement('slot'));
  const message = document.createElement('p');
  message.className = 'load-failure';
  message.role = 'alert';

  /** A strict policy blocks a <style>, but not an adopted sheet. An old browser has none. */
  function style(): void {
    const view = element.ownerDocument.defaultView;
    if (!view || !root.adoptedStyleSheets) return;
    const sheet = new view.CSSStyleSheet();
    sheet.replaceSync(css);
    root.adoptedStyleSheets = [sheet];
  }

  /** The editor ties its styles to a shadow root for good, so another document needs a new root. */
  function adopted(): void {
    style();
    if (cover.root !== root) cover.root.host.remove();
    cover.root = root.appendChild(document.createElement('div')).attachShadow({ mode: 'open' });
  }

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
  const cover = { root, slot, tell, adopted };
  style();
  return cover;
}
