// The disk as a reader sees it.

import type { DiskEntry } from '../../trace/values.ts';
import { childrenOf, inodeAt } from './inode.ts';
import type { Inode } from './inode.ts';
import { childPath } from './paths.ts';
import type { Store } from './volume.ts';

function entryOf(path: string, inode: Inode, nameDurable: boolean): DiskEntry {
  const { kind } = inode;
  const text = kind === 'link' ? inode.target : inode.text;
  const size = inode.getSize();
  const entry: DiskEntry = { path, kind, text, size, nameDurable, dataDurable: !inode.dirty };
  if (text.includes('\ufffd')) entry.bytes = new Uint8Array(inode.bytes);
  return entry;
}

function isSame(a: DiskEntry, b: DiskEntry): boolean {
  return (Object.keys(a) as (keyof DiskEntry)[]).every((field) => a[field] === b[field]);
}

/** Sorted by path. Whatever has not changed since `before` is the same object as it was there. */
export function entriesOf(store: Store, before: DiskEntry[]): DiskEntry[] {
  const known = new Map(before.map((entry) => [entry.path, entry]));
  const entries: DiskEntry[] = [];
  const queue: [string, Inode, boolean][] = [['..', inodeAt(store.root), true]];
  for (const [path, inode, nameDurable] of queue) {
    if (path !== '..' && path !== '.') {
      const entry = entryOf(path, inode, nameDurable);
      const old = known.get(path);
      entries.push(old && isSame(old, entry) ? old : entry);
    }
    for (const [name, child] of childrenOf(inode)) {
      queue.push([childPath(path, name), child, nameDurable && inode.synced.get(name) === child]);
    }
  }
  entries.sort((a, b) => (a.path < b.path ? -1 : 1));
  const unchanged = entries.length === before.length && entries.every((e, i) => e === before[i]);
  return unchanged ? before : entries;
}

/** The text of each file, sorted by path. */
export function filesOf(store: Store): Record<string, string> {
  const files = entriesOf(store, []).filter(({ kind }) => kind === 'file');
  return Object.fromEntries(files.map(({ path, text }) => [path, text]));
}
