// The rows of a panel's tree at one moment, and what a beat can call them.

import { treeOf, type TreeRow } from '../../replay/folder-tree.ts';
import { valueAt } from '../../replay/history.ts';
import type { Binding } from '../../replay/panels.ts';
import { momentBefore, type Moment } from '../moment.ts';

export function folderOf(panel: Binding): string {
  return 'path' in panel ? panel.path : '.';
}

export function treeAt(moment: Moment, panel: Binding, temporary: Set<string>): TreeRow[] {
  const { page, cursor } = moment;
  const disk = valueAt(page.disk, cursor.moves) ?? [];
  const before = valueAt(page.disk, momentBefore(moment).cursor.moves) ?? disk;
  return treeOf(folderOf(panel), disk, before, temporary);
}

/** A temporary file's name is random, so its purpose names it too. */
export function namesOf({ name, entry, purpose }: TreeRow): string[] {
  return purpose ? [name, entry.path, purpose] : [name, entry.path];
}
