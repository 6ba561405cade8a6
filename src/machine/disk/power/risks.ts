// The files and folders that have unsynced changes, and the paths that a plan calls them by.
// Nothing here may depend on the order of independent calls, since a search merges such disks.

import { childPath, pathsOf, ROOT_PATH } from '../paths.ts';
import { inodeAt, itemsOf, ROOT } from '../state.ts';
import type { File, Folder, Inode, NameChange, State } from '../state.ts';
import { changesByName } from '../sync.ts';
import { byKey, listOf, NO_INODE } from '../versions.ts';
import { piecesOf } from './file-remains.ts';
import type { FileRisk } from './file-remains.ts';

export interface FolderRisk {
  kind: 'folder';
  path: string;
  folder: Folder;
  /** In the order in which they were made. */
  changes: NameChange[];
  /** In the order of their numbers in a plan: by name, and then oldest first. */
  numbered: NameChange[];
}

export interface Risks {
  state: State;
  /** By inode number, in the order of their paths. */
  byInode: Map<number, FileRisk | FolderRisk>;
  /** The path of every inode that a cut could leave, or the last one that it had. */
  paths: Map<number, string>;
  /** Every unsynced change to names, oldest first. */
  changes: NameChange[];
}

/** The name in this folder that a change is listed under. For a rename, the old one if it is here. */
function nameIn({ ino }: Folder, { edits }: NameChange): string {
  return edits.find(({ folder }) => folder === ino)!.name;
}

/** Each inode that a folder has held, with a name. Names that a rename took it from come last. */
function everHeld(folder: Folder): (readonly [string, number])[] {
  const kept: (readonly [string, number])[] = [...listOf(folder.names)];
  const left: typeof kept = [];
  for (const [name, changes] of [...changesByName(folder)].sort(byKey)) {
    for (const { edits } of changes.toReversed()) {
      const edit = edits.find((each) => each.folder === folder.ino && each.name === name)!;
      if (edit.before !== NO_INODE) (edit === edits.at(-1) ? kept : left).push([name, edit.before]);
    }
  }
  return kept.concat(left);
}

function lastPaths(state: State): Map<number, string> {
  const paths = new Map([[ROOT, ROOT_PATH]]);
  // The map grows while it is walked.
  for (const [ino, base] of paths) {
    const folder = inodeAt(state, ino);
    if (folder.kind !== 'folder') continue;
    for (const [name, child] of everHeld(folder)) {
      if (paths.has(child)) continue;
      paths.set(child, pathsOf(state, inodeAt(state, child))[0] ?? childPath(base, name));
    }
  }
  return paths;
}

function folderRisk(folder: Folder, path: string): FolderRisk {
  const changes = itemsOf(folder.unsynced);
  const numbered = changes.toSorted((a, b) => {
    const [first, second] = [nameIn(folder, a), nameIn(folder, b)];
    return first === second ? a.order - b.order : first < second ? -1 : 1;
  });
  return { kind: 'folder', path, folder, changes, numbered };
}

function fileRisk({ cache }: State, file: File, path: string): FileRisk {
  const edits = itemsOf(file.unsynced);
  const synced = (): Uint8Array => cache.whole(file.ino, file.synced);
  return { kind: 'file', path, file, edits, pieces: piecesOf(edits), synced };
}

function isAtRisk(inode: Inode): inode is File | Folder {
  return inode.kind !== 'link' && inode.unsynced !== undefined;
}

export function risksOf(state: State): Risks {
  const paths = lastPaths(state);
  const atRisk = [...paths.keys()].map((ino) => inodeAt(state, ino)).filter(isAtRisk);
  // What has the path now keeps it. What had it before becomes `path~1`, `path~2` and so on.
  const byPath = new Map<string, File | Folder>();
  const copies = new Map<string, number>();
  for (const inode of atRisk.sort((a, b) => b.slots.length - a.slots.length)) {
    const base = paths.get(inode.ino)!;
    let path = base;
    while (byPath.has(path)) {
      copies.set(base, (copies.get(base) ?? 0) + 1);
      path = `${base}~${copies.get(base)}`;
    }
    byPath.set(path, inode);
  }
  const byInode: Risks['byInode'] = new Map();
  const changes = new Set<NameChange>();
  for (const [path, inode] of [...byPath].sort(byKey)) {
    const risk = inode.kind === 'file' ? fileRisk(state, inode, path) : folderRisk(inode, path);
    byInode.set(inode.ino, risk);
    if (risk.kind === 'folder') for (const change of risk.changes) changes.add(change);
  }
  return { state, byInode, paths, changes: [...changes].sort((a, b) => a.order - b.order) };
}
