// A disk at rest, with everything durable and nothing open: new, after a setup or after a power cut.

import { amended } from '../amended.ts';
import { TEMPORARY_FOLDER, WORKING_FOLDER } from './calls.ts';
import { newFolder } from './inodes.ts';
import { numberOf } from './key.ts';
import { folderAt, inodeAt, LOWER_INODES, ROOT } from './state.ts';
import type { File, Folder, Inode, Slot, Tables } from './state.ts';
import { listOf, wholeNames } from './versions.ts';
import type { Bytes, NameList } from './versions.ts';

/** What is left in each folder and file. */
export interface Remains {
  names(folder: Folder): NameList;
  bytes(file: File): Bytes;
}

function tablesOf(inodes: Map<number, Inode>, work: number, used: number): Tables {
  const nothing = { openFiles: new Map(), made: new Map(), attached: new Set<number>() };
  return {
    inodes,
    work,
    used,
    ...nothing,
    freed: [],
    changes: 0,
    garbage: 0,
    lastFolderMove: undefined,
  };
}

export function emptyTables(): Tables {
  const [work, temporary] = [WORKING_FOLDER, TEMPORARY_FOLDER].map((path, index) => ({
    ...newFolder(ROOT + 1 + index, 0o755, 0),
    slots: [{ folder: ROOT, name: path.slice(1) }],
  }));
  const names = wholeNames([work, temporary].map(({ slots, ino }) => [slots[0].name, ino]));
  const root = { ...newFolder(ROOT, 0o755, 0), names, synced: names, subfolders: names.size };
  return tablesOf(new Map([root, work, temporary].map((inode) => [inode.ino, inode])), work.ino, 0);
}

function rebuild(old: Tables, remains: Remains, renumber: (ino: number) => number): Tables {
  const inodes = new Map<number, Inode>();
  const slotsOf = new Map<number, Slot[]>([[ROOT, []]]);
  let used = 0;
  // The map grows while it is walked, and so do the lists of slots in it.
  for (const [oldNumber, slots] of slotsOf) {
    const inode = inodeAt(old, oldNumber);
    const ino = renumber(oldNumber);
    const atRest = amended(inode, { ino, slots, opened: 0, unsynced: undefined });
    if (inode.kind === 'folder') {
      const list = remains.names(inode);
      for (const [name, child] of list) {
        if (!slotsOf.has(child)) slotsOf.set(child, []);
        slotsOf.get(child)!.push({ folder: ino, name });
      }
      const names = wholeNames(list.map(([name, child]) => [name, renumber(child)]));
      const subfolders = list.filter(([, child]) => folderAt(old, child).kind === 'folder').length;
      inodes.set(ino, Object.assign(atRest, { names, synced: names, subfolders }));
    } else if (inode.kind === 'file') {
      const bytes = remains.bytes(inode);
      const beforeCut = bytes === inode.bytes ? undefined : inode.bytes;
      inodes.set(
        ino,
        Object.assign(atRest, { bytes, synced: bytes, dropped: undefined, beforeCut }),
      );
      used += bytes.size;
    } else inodes.set(ino, atRest);
  }
  // The project's files take none of the disk's room.
  for (const ino of old.attached) {
    const original = old.lower!.row(ino)!;
    if (original.kind === 'file') used -= original.bytes.size;
  }
  const below = { lower: old.lower, attached: new Set(old.attached) };
  return amended(tablesOf(inodes, renumber(old.work), used), below);
}

export function restart(old: Tables, remains: Remains): Tables {
  return amended(
    rebuild(old, remains, (ino) => ino),
    { made: new Map(old.made), freed: old.freed },
  );
}

/** All that programs see now, numbered afresh so that any process can make more inodes. */
export function withAllSynced(old: Tables): Tables {
  // A project's rows name the working folder by its number.
  const numbers = new Map([ROOT, old.work].map((ino, index) => [ino, index]));
  const all: Remains = { names: ({ names }) => listOf(names), bytes: ({ bytes }) => bytes };
  return rebuild(old, all, (ino) => (ino >= LOWER_INODES ? ino : ROOT + numberOf(numbers, ino)));
}
