// Making bytes and names durable.

import type { Change, Inode } from './inode.ts';

/**
 * Makes a folder's first changes durable. A rename between two folders survives whole, so it takes
 * the other folder's changes with it, up to that rename.
 */
export function syncFolder(folder: Inode, count: number): void {
  const lastShared = new Map<Inode, Change>();
  for (const change of folder.unsynced.splice(0, count)) {
    for (const edit of change) {
      if (edit.folder !== folder) lastShared.set(edit.folder, change);
      else if (edit.inode) folder.synced.set(edit.name, edit.inode);
      else folder.synced.delete(edit.name);
    }
  }
  if (folder.unsynced.length === 0) folder.retained = 0;
  for (const [other, change] of lastShared) syncFolder(other, other.unsynced.indexOf(change) + 1);
}

/** Syncs a file's bytes or a folder's names, but not the name of either. */
export function sync(inode: Inode): void {
  if (inode.isDirectory()) syncFolder(inode, inode.unsynced.length);
  if (inode.dirty) inode.syncBytes();
}
