// A string that tells disks apart, so that a search can merge the ones that will behave alike.

import type { Disk } from './disk.ts';
import { childrenOf, inodeAt, sorted } from './inode.ts';
import type { Change, Inode } from './inode.ts';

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

/** Equal only for disks that will behave alike. */
export function keyOfDisk(
  disk: Disk,
  { durability = false, inspected = true }: KeyParts = {},
): string {
  const store = disk.store();
  const inodes = new Map<Inode, number>([[inodeAt(store.root), 0]]);
  const changes = new Map<Change, number>();
  const parts: (string | number)[] = [];

  // No name or target holds a NUL, which separates the parts.
  function addChildren(mark: string, children: Iterable<[string, Inode]>): void {
    const names = sorted(children);
    parts.push(mark, names.length);
    for (const [name, child] of names) parts.push(name, numberOf(inodes, child));
  }

  function addChange(change: Change): void {
    parts.push('c', numberOf(changes, change), change.length);
    for (const { folder, name, inode } of change) {
      parts.push(numberOf(inodes, folder), name, inode ? numberOf(inodes, inode) : '');
    }
  }

  // Keys that are whole numbers come in their order.
  for (const file of Object.values(store.fds)) {
    parts.push(
      'h',
      file.fd,
      file.flags,
      Number(store.full.has(file.fd)),
      file.position,
      numberOf(inodes, inodeAt(file)),
    );
  }
  // The map grows while it is walked.
  for (const inode of inodes.keys()) {
    parts.push('i', inode.mode);
    if (inspected) parts.push(inode.ino, ...Object.values(inode.times));
    if (inode.kind === 'file') parts.push('f', inode.keyOfBytes(durability));
    if (inode.kind === 'link') parts.push('l', inode.target);
    if (inode.kind !== 'folder') continue;
    addChildren('d', childrenOf(inode));
    if (!durability || inode.unsynced.length === 0) continue;
    addChildren('s', inode.synced);
    inode.unsynced.forEach(addChange);
  }
  if (inspected) parts.push('m', sorted(store.made).join());
  return parts.join('\0');
}
