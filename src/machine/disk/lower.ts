// A project under the disk. Looking at its files changes no disk: a folder's row gets the name of
// one only when that is about to change. From then on it is attached, and an inode like any other.

import { posix } from 'node:path';
import type { Project, ProjectEntry } from '../../trace/project.ts';
import { Digest } from './digest.ts';
import { newFile, newFolder, newLink } from './inodes.ts';
import { folderAt, inodeAt, LOWER_INODES } from './state.ts';
import type { Inode, Lower, Tables } from './state.ts';
import { editName, NO_INODE, type Bytes, type Names } from './versions.ts';

/** The file is read when its bytes are first wanted. */
function lazyBytes(size: number, read: () => Uint8Array): Bytes {
  let bytes: Uint8Array | undefined;
  return {
    size,
    backlog: 0,
    get source() {
      return (bytes ??= read());
    },
  };
}

/** For the working folder of these new tables. `now` is the time that its files carry. */
export function createLower(project: Project, tables: Tables, now: number): Lower {
  const top = tables.work;
  const rows = new Map<number, Inode>();
  const paths = new Map([[top, '.']]);
  const byPath = new Map<string, Inode | undefined>();

  /** From its path, so that it does not depend on the order in which files are found. */
  function numberFor(path: string): number {
    const [high, low] = new Digest().text(path).toString().split('.');
    let ino = LOWER_INODES + (parseInt(high, 36) % 2 ** 14) * 2 ** 32 + parseInt(low, 36);
    while (rows.has(ino)) ino++;
    return ino;
  }

  function rowOf(path: string, entry: ProjectEntry): Inode {
    const ino = numberFor(path);
    if (entry.kind === 'link') return newLink(ino, entry.target, now);
    const { mode } = entry;
    if (entry.kind === 'folder') return { ...newFolder(ino, 0, now), mode };
    const bytes = lazyBytes(entry.size, () => project.read(path));
    return { ...newFile(ino, 0, now), mode, bytes, synced: bytes };
  }

  function original(folder: number, name: string): Inode | undefined {
    const path = posix.join(paths.get(folder)!, name);
    if (byPath.has(path)) return byPath.get(path);
    const entry = project.find(path);
    const row = entry && { ...rowOf(path, entry), slots: [{ folder, name }] };
    byPath.set(path, row);
    if (row) rows.set(row.ino, row);
    if (row) paths.set(row.ino, path);
    return row;
  }

  function child(state: Tables, folder: number, name: string): Inode | undefined {
    const row = paths.has(folder) ? original(folder, name) : undefined;
    return row && !state.attached.has(row.ino) ? inodeAt(state, row.ino) : undefined;
  }

  function attach(state: Tables, ino: number): void {
    if (!rows.has(ino) || state.attached.has(ino)) return;
    const inode = state.inodes.get(ino) ?? rows.get(ino)!;
    const [{ folder: above, name }] = inode.slots;
    attach(state, above);
    project.willChange?.(paths.get(ino)!);
    const folder = folderAt(state, above);
    const withIt = (names: Names): Names => editName(names, name, NO_INODE, ino);
    const names = withIt(folder.names);
    state.inodes.set(above, {
      ...folder,
      names,
      synced: folder.synced === folder.names ? names : withIt(folder.synced),
      subfolders: folder.subfolders + Number(inode.kind === 'folder'),
    });
    state.inodes.set(ino, inode);
    state.attached.add(ino);
  }

  const shown = new Set(project.shown?.());
  const find = (path: string): number =>
    path === '.' ? top : original(find(posix.dirname(path)), posix.basename(path))!.ino;
  for (const path of shown) attach(tables, find(path));

  return {
    cwd: project.shown ? '.' : project.cwd,
    isShown: (path) => shown.has(path),
    row: (ino) => rows.get(ino),
    pathOf: (ino) => paths.get(ino),
    child,
    children(state, folder) {
      const names = paths.has(folder) ? project.list(paths.get(folder)!) : [];
      return names.flatMap((name) => child(state, folder, name) ?? []);
    },
    attach,
  };
}
