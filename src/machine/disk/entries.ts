// The disk as a reader sees it.

import type { DiskEntry } from '../../trace/values.ts';
import { childPath } from './paths.ts';
import { sizeOf } from './state.ts';
import type { Inode, State } from './state.ts';

function entryOf(path: string, inode: Inode, nameDurable: boolean): DiskEntry {
  const { kind } = inode;
  const text = kind === 'file' ? inode.contents.text : kind === 'link' ? inode.target : '';
  const dataDurable = kind !== 'file' || !inode.contents.dirty;
  return { path, kind, text, size: sizeOf(inode), nameDurable, dataDurable };
}

function isSame(a: DiskEntry, b: DiskEntry): boolean {
  return (Object.keys(a) as (keyof DiskEntry)[]).every((field) => a[field] === b[field]);
}

/** Sorted by path. Whatever has not changed since `before` is the same object as it was there. */
export function entriesOf(state: State, before: DiskEntry[]): DiskEntry[] {
  const known = new Map(before.map((entry) => [entry.path, entry]));
  const entries: DiskEntry[] = [];
  const queue: [string, Inode, boolean][] = [['..', state.root, true]];
  for (const [path, inode, nameDurable] of queue) {
    if (inode !== state.root && inode !== state.work) {
      const entry = entryOf(path, inode, nameDurable);
      const old = known.get(path);
      entries.push(old && isSame(old, entry) ? old : entry);
    }
    if (inode.kind !== 'folder') continue;
    for (const [name, child] of inode.children) {
      queue.push([childPath(path, name), child, nameDurable && inode.synced.get(name) === child]);
    }
  }
  entries.sort((a, b) => (a.path < b.path ? -1 : 1));
  const unchanged = entries.length === before.length && entries.every((e, i) => e === before[i]);
  return unchanged ? before : entries;
}

/** The text of each file, sorted by path. */
export function filesOf(state: State): Record<string, string> {
  const files = entriesOf(state, []).filter(({ kind }) => kind === 'file');
  return Object.fromEntries(files.map(({ path, text }) => [path, text]));
}
