// A text as the pieces that its panel can fold, with a sign for what no font can print.

import { escapeControls } from '../../replay/printable.ts';
import { excerpts, textRuns } from '../../replay/text-changes.ts';

export interface Piece {
  text: string;
  changed: boolean;
  /** Set if it stands for so many zero bytes, as a power cut leaves them. */
  zeros?: number;
}

/** Zeros, or a line. A long line comes in parts, so that one fits the smallest panel, and words stay whole. */
const PIECE = /\0+|[^\0\n]{1,48}[\w.:-]{0,24}\n?|\n/gu;

export function piecesOf(now: string, before: string): Piece[] {
  return textRuns(...excerpts(now, before)).flatMap(({ text, changed }) =>
    (text.match(PIECE) ?? []).map((piece) =>
      piece[0] === '\0'
        ? { text: '', changed, zeros: piece.length }
        : { text: escapeControls(piece), changed },
    ),
  );
}

/** A beat names a line by a word in it, such as the name of a field. */
export function wordsIn(text: string): string[] {
  return text.match(/[\p{L}\p{N}_-]+/gu) ?? [];
}
