// Making bytes and names durable.

import type { Change, Edit, Folder, Inode } from './state.ts';

export function applyEdit(children: Map<string, Inode>, { name, inode }: Edit): void {
  if (inode) children.set(name, inode);
  else children.delete(name);
}

/**
 * Makes a folder's first changes durable. A rename between two folders survives whole, so it takes
 * the other folder's changes with it, up to that rename.
 */
export function syncFolder(folder: Folder, count: number): void {
  const lastShared = new Map<Folder, Change>();
  for (const change of folder.unsynced.splice(0, count)) {
    for (const edit of change) {
      if (edit.folder === folder) applyEdit(folder.synced, edit);
      else lastShared.set(edit.folder, change);
    }
  }
  if (folder.unsynced.length === 0) folder.retained = 0;
  for (const [other, change] of lastShared) syncFolder(other, other.unsynced.indexOf(change) + 1);
}

/** Syncs a file's bytes or a folder's names, but not the name of either. */
export function sync(inode: Inode): void {
  if (inode.kind === 'folder') syncFolder(inode, inode.unsynced.length);
  if (inode.kind === 'file' && inode.contents.dirty) (inode.contents = inode.contents.own()).sync();
}
