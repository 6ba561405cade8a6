// A file, a buffer or a string as hex and letters.

import { bytesOf } from '../../replay/bytes.ts';
import { contentOfVariable, variablesOfPanel } from '../../replay/panels.ts';
import { isBinaryText } from '../../replay/values.ts';
import type { View } from '../view.ts';
import { rangeNamed } from './range.ts';

export const bytes: View = {
  folder: 'bytes',
  shows: ['path', 'variable'],
  seek({ route, page, cursor }, binding) {
    const [found] = variablesOfPanel(route, page, cursor, binding);
    return contentOfVariable(page, cursor.step, found);
  },
  suits: ({ several, buffer, text = '' }) => !several && (Boolean(buffer) || isBinaryText(text)),
  hasPart: (name, { now }) => (rangeNamed(name)?.[1] ?? Infinity) <= (bytesOf(now)?.length ?? 0),
  drawsEmpty: (content) => Boolean(content?.entries?.[0].lost),
  showsRisks: ['data'],
};
