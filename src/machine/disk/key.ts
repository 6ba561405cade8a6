// A string that tells disks apart, so that a search can merge the ones that will behave alike.

import { sorted } from './state.ts';
import type { Change, Inode, State } from './state.ts';

export interface KeyParts {
  /** What a power cut could leave. Default: false. */
  durability?: boolean;
  /** Inode numbers and times, which only a `stat` with `inspect` sees. Default: true. */
  inspected?: boolean;
}

/** Numbers things in the order in which they are met, whatever order they were made in. */
function numberOf<Thing>(numbers: Map<Thing, number>, thing: Thing): number {
  if (!numbers.has(thing)) numbers.set(thing, numbers.size);
  return numbers.get(thing)!;
}

export function keyOf(state: State, { durability = false, inspected = true }: KeyParts): string {
  const inodes = new Map<Inode, number>([[state.root, 0]]);
  const changes = new Map<Change, number>();
  const parts: (string | number)[] = [];

  // No name or target holds a NUL, which separates the parts.
  function addChildren(mark: string, children: Map<string, Inode>): void {
    parts.push(mark, children.size);
    for (const [name, child] of sorted(children)) parts.push(name, numberOf(inodes, child));
  }

  function addChange(change: Change): void {
    parts.push('c', numberOf(changes, change), change.length);
    for (const { folder, name, inode } of change) {
      parts.push(numberOf(inodes, folder), name, inode ? numberOf(inodes, inode) : '');
    }
  }

  for (const [process, handles] of sorted(state.handles)) {
    for (const [number, { inode, flags, position }] of sorted(handles)) {
      parts.push('h', process, number, flags, position, numberOf(inodes, inode));
    }
  }
  // The map grows while it is walked.
  for (const inode of inodes.keys()) {
    parts.push('i', inode.mode);
    if (inspected) parts.push(inode.ino, ...Object.values(inode.times));
    if (inode.kind === 'file') parts.push('f', inode.contents.key(durability));
    if (inode.kind === 'link') parts.push('l', inode.target);
    if (inode.kind !== 'folder') continue;
    addChildren('d', inode.children);
    if (!durability || inode.unsynced.length === 0) continue;
    addChildren('s', inode.synced);
    inode.unsynced.forEach(addChange);
  }
  if (inspected) parts.push('m', sorted(state.made).join());
  return parts.join('\0');
}
