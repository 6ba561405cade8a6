// A path as a tree of files, folders and links.

import { temporaryPaths } from '../../replay/purpose.ts';
import type { View } from '../view.ts';
import { namesOf, treeAt } from './rows.ts';

export const folder: View = {
  folder: 'folder',
  shows: ['path'],
  parts(_, moment, panel) {
    const temporary = temporaryPaths(moment.route.trace.moves, moment.page.disk.values[0]);
    return treeAt(moment, panel, temporary).flatMap(namesOf);
  },
  drawsEmpty: () => true,
  showsRisks: ['data', 'name'],
};
