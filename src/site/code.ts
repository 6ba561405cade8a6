// Highlighted code as HTML.

import { sourceLines, type Piece } from '../figure/code/source-lines.ts';
import type { Source } from '../lesson/built.ts';
import { html, type Html } from './html.ts';

function pieceHtml({ text, kind }: Piece): Html {
  return kind ? html`<span class="token-${kind}">${text}</span>` : html`${text}`;
}

/** One entry per line. */
export function codeLines(source: Source): Html[] {
  return sourceLines(source).map((pieces) => html`${pieces.map(pieceHtml)}`);
}
