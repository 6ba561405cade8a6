// Everything that a disk holds, and how to copy it.

import type { Times } from './calls.ts';
import type { Contents } from './contents.ts';

/** One name in one folder. */
export interface Place {
  folder: Folder;
  name: string;
}

interface Common {
  ino: number;
  mode: number;
  times: Times;
  /** The names that it has now. A folder has at most one. */
  places: Place[];
  /** How many handles have it open. */
  opened: number;
}

export interface File extends Common {
  kind: 'file';
  contents: Contents;
}

export interface Link extends Common {
  kind: 'link';
  target: string;
}

export interface Folder extends Common {
  kind: 'folder';
  children: Map<string, Inode>;
  /** The children as they were at the last sync. `unsynced` leads from there to `children`. */
  synced: Map<string, Inode>;
  unsynced: Change[];
  /** The bytes of removed files that are kept only because a power cut could bring them back. */
  retained: number;
}

export type Inode = File | Link | Folder;

/** A name comes to mean an inode, or nothing. */
export interface Edit extends Place {
  inode?: Inode;
}

/** Edits that survive a power cut together or not at all. */
export type Change = Edit[];

export interface Handle {
  inode: Inode;
  flags: number;
  position: number;
}

export interface State {
  root: Folder;
  work: Folder;
  /** By process, then by number. */
  handles: Map<number, Map<number, Handle>>;
  /** How many inodes each process has made. */
  made: Map<number, number>;
  /** The bytes in files that have a name or are open. */
  used: number;
}

/** A disk, who is calling it and what the clock says. */
export interface Caller {
  state: State;
  process: number;
  now: number;
}

export function newInode(ino: number, mode: number, now: number): Common {
  const times = { atimeMs: now, mtimeMs: now, ctimeMs: now, birthtimeMs: now };
  return { ino, mode, times, places: [], opened: 0 };
}

export function newFolder(common: Common): Folder {
  const children = new Map<string, Inode>();
  return { ...common, kind: 'folder', children, synced: new Map(), unsynced: [], retained: 0 };
}

export function sizeOf(inode: Inode): number {
  return inode.kind === 'file' ? inode.contents.size : 0;
}

export function sorted<Key extends string | number, Value>(map: Map<Key, Value>): [Key, Value][] {
  return [...map].sort(([a], [b]) => (a < b ? -1 : 1));
}

function mapValues<Key, Value>(map: Map<Key, Value>, to: (value: Value) => Value): Map<Key, Value> {
  const mapped = new Map<Key, Value>();
  for (const [key, value] of map) mapped.set(key, to(value));
  return mapped;
}

/** The two states share their files' bytes until one of them writes. */
export function copyState(state: State): State {
  const inodes = new Map<Inode, Inode>();
  const changes = new Map<Change, Change>();

  function copy<Kind extends Inode>(inode: Kind): Kind {
    if (!inodes.has(inode)) inodes.set(inode, { ...inode });
    return inodes.get(inode) as Kind;
  }

  function copyEdit({ folder, name, inode }: Edit): Edit {
    return { folder: copy(folder), name, inode: inode && copy(inode) };
  }

  function copyChange(change: Change): Change {
    if (!changes.has(change)) changes.set(change, change.map(copyEdit));
    return changes.get(change)!;
  }

  const result = {
    root: copy(state.root),
    work: copy(state.work),
    handles: mapValues(state.handles, (open) =>
      mapValues(open, (handle) => ({ ...handle, inode: copy(handle.inode) })),
    ),
    made: new Map(state.made),
    used: state.used,
  };
  // The map grows while it is walked, until every copy points only to copies.
  for (const inode of inodes.values()) {
    inode.places = inode.places.map(({ folder, name }) => ({ folder: copy(folder), name }));
    if (inode.kind === 'file') inode.contents.shared = true;
    if (inode.kind !== 'folder') continue;
    inode.children = mapValues(inode.children, copy);
    inode.synced = mapValues(inode.synced, copy);
    inode.unsynced = inode.unsynced.map(copyChange);
  }
  return result;
}
