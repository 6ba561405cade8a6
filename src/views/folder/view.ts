// A path as a tree of files, folders and links.

import type { View } from '../view.ts';

export const folder: View = {
  folder: 'folder',
  shows: ['path'],
  drawsEmpty: () => true,
  showsRisks: ['data', 'name'],
};
