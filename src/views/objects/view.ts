// Variables and the objects that they lead to, as boxes and arrows.

import { objectGraph } from '../../replay/object-graph.ts';
import { variablesOfPanel, type VariableBinding } from '../../replay/panels.ts';
import { toData } from '../../replay/values.ts';
import type { View } from '../view.ts';
import { namesIn } from './names.ts';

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
  parts(_, { route, page, cursor }, panel) {
    const variables = variablesOfPanel(route, page, cursor, panel as VariableBinding);
    return namesIn(objectGraph({ page, step: cursor.step }, variables));
  },
};
