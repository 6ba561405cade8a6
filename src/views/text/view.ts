// A file's text, or a value as JSON.

import { bytes } from '../bytes/view.ts';
import type { View } from '../view.ts';
import { piecesOf, wordsIn } from './pieces.ts';
import { textOf } from './text-of.ts';

export const text: View = {
  folder: 'text',
  shows: ['path', 'variable'],
  instead: ({ now }) => (bytes.suits!(now) ? 'bytes' : undefined),
  parts: ({ now, before = now }) =>
    piecesOf(textOf(now), textOf(before)).flatMap((piece) => wordsIn(piece.text)),
};

export const json: View = { ...text, savedTo: ['task-folder'] };
