// Variables and the objects that they lead to, as boxes and arrows.

import { variablesOfPanel } from '../../replay/panels.ts';
import { toData } from '../../replay/values.ts';
import type { View } from '../view.ts';

/** A picture shows fewer than this, so the data need not go further. */
const MOST_OBJECTS = 100;

export const objects: View = {
  folder: 'objects',
  shows: ['variable', 'variables'],
  seek({ route, page, cursor }, binding) {
    const variables = variablesOfPanel(route, page, cursor, binding);
    if (variables.length === 0) return undefined;
    const data = variables.map(({ name, value }) => [
      name,
      toData({ page, step: cursor.step }, value, MOST_OBJECTS),
    ]);
    return { data: Object.fromEntries(data), isOutOfScope: variables[0].isOutOfScope };
  },
};
