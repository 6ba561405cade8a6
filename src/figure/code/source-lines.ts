// A source as lines of highlighted pieces.

import { TOKEN_KINDS, type Source } from '../../lesson/built.ts';

export interface Piece {
  text: string;
  kind?: (typeof TOKEN_KINDS)[number];
}

/** By a source's tokens, which a code block gets only once its grammar has come. */
const known = new WeakMap<Source['tokens'], Piece[][]>();

/** One entry per line. A token that spans lines is split. */
export function sourceLines(source: Source): Piece[][] {
  if (!known.has(source.tokens)) known.set(source.tokens, split(source));
  return known.get(source.tokens)!;
}

function split({ text, tokens }: Source): Piece[][] {
  const lines: Piece[][] = [[]];
  let offset = 0;

  function take(length: number, kind?: Piece['kind']): void {
    const pieces = text.slice(offset, (offset += length)).split('\n');
    pieces.forEach((piece, index) => {
      if (index > 0) lines.push([]);
      const shown = piece.replace(/\r$/, '');
      if (shown) lines.at(-1)!.push({ text: shown, kind });
    });
  }

  for (let index = 0; index < tokens.length; index += 3) {
    take(tokens[index]);
    take(tokens[index + 1], TOKEN_KINDS[tokens[index + 2]]);
  }
  take(text.length - offset);
  return lines;
}
