// Highlighted code as HTML.

import { TOKEN_KINDS, type Source } from '../lesson/built.ts';
import { html, type Html } from './html.ts';

/** One entry per line. A token that spans lines is split. */
export function codeLines({ text, tokens }: Source): Html[] {
  const lines: Html[][] = [[]];
  let offset = 0;

  function take(length: number, kind?: string): void {
    text
      .slice(offset, (offset += length))
      .split('\n')
      .forEach((piece, index) => {
        if (index > 0) lines.push([]);
        const shown = piece.replace(/\r$/, '');
        lines
          .at(-1)!
          .push(kind ? html`<span class="token-${kind}">${shown}</span>` : html`${shown}`);
      });
  }

  for (let index = 0; index < tokens.length; index += 3) {
    take(tokens[index]);
    take(tokens[index + 1], TOKEN_KINDS[tokens[index + 2]]);
  }
  take(text.length - offset);
  return lines.map((pieces) => html`${pieces}`);
}
