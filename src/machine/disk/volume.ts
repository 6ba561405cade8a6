// The memfs volume that holds a disk's names, bytes and open files, and how to copy it.

import { Volume } from 'memfs';
import { WORKING_FOLDER } from './calls.ts';
import { childrenOf, HIDDEN_DOTS, Inode, inodeAt, sorted } from './inode.ts';
import type { Change } from './inode.ts';
import { constants, Superblock } from './memfs.ts';
import type { Link } from './memfs.ts';

const LINUX = { process: { platform: 'linux' } };

/** Making a Volume binds some 200 methods, too slow for a search. So one serves every disk. */
const volume = new Volume();

export class Store extends Superblock {
  /** How many inodes each process has made. */
  made = new Map<number, number>();
  /** The bytes in files that have a name or are open. */
  used = 0;
  /** The descriptor that the next open file gets. */
  nextFd = 0;
  /** The descriptors that have had a short write. */
  full = new Set<number>();

  constructor() {
    super(LINUX);
    this.maxFiles = Infinity;
  }

  /** memfs's `fs` on this store. Ask for it anew at each call. */
  get volume(): Volume {
    (volume as { _core: Superblock })._core = this;
    return volume;
  }

  get work(): Link {
    return this.root.children.get(WORKING_FOLDER.slice(1))!;
  }

  /** memfs would rename a link's target. A call that follows links has done so by now. */
  override getResolvedLinkOrThrow(path: string): Link {
    return this.getLinkOrThrow(path);
  }

  override createNode(mode: number): Inode {
    return new Inode(0, mode, 0, 0);
  }

  /** memfs would reuse the number of an inode that is still open. */
  override deleteNode(): void {}

  override closeFile({ fd }: { fd: number }): void {
    delete this.fds[fd];
  }
}

export function stepsOf(path: string): string[] {
  const steps: string[] = [];
  // Every call comes here several times, and this is three times as quick as `split` and `filter`.
  for (let start = 0, end = 0; end < path.length; start = end + 1) {
    end = path.indexOf('/', start);
    if (end < 0) end = path.length;
    if (end > start) steps.push(path.slice(start, end));
  }
  return path.includes(HIDDEN_DOTS) ? steps.map((it) => it.replaceAll(HIDDEN_DOTS, '..')) : steps;
}

// memfs would cancel `a/..` as text. Left in, the dots are walked as Linux walks them.
Object.assign(Store.prototype, { filenameToSteps: stepsOf });

// memfs would read the real clock at each step of a path, for a time that nothing here uses.
Object.assign(Object.getPrototypeOf(volume._core.root), {
  getChild(this: Link, name: string): Link | undefined {
    return this.children.get(name);
  },
});

// Descriptors are per process, so that they do not depend on the schedule.
Object.assign(Store.prototype, {
  newFdNumber(this: Store): number {
    return this.nextFd;
  },
});

/** A disk, who is calling it and what the clock says. */
export interface Caller {
  store: Store;
  process: number;
  now: number;
}

/** A store with these inodes under these names. */
function plant(root: Inode, namesIn: (folder: Inode) => [string, Inode][]): Store {
  const store = new Store();
  store.root.setNode(root);
  root.links = [store.root];
  root.nlink = 2;
  const folders = [store.root];
  for (const folder of folders) {
    for (const [name, inode] of namesIn(inodeAt(folder))) {
      inode.nlink = inode.links.length + 1;
      inode.links.push(folder.createChild(name, inode));
      if (inode.isDirectory()) folders.push(inode.links[0]);
    }
  }
  return store;
}

export function emptyStore(): Store {
  const [root, work] = [1, 2].map((ino) => new Inode(ino, constants.S_IFDIR | 0o755, 0, 0));
  root.synced.set(WORKING_FOLDER.slice(1), work);
  return restart(root);
}

/** Every inode that the synced names lead to. */
export function durableInodes(root: Inode): Set<Inode> {
  const inodes = new Set([root]);
  for (const { synced } of inodes) for (const [, child] of sorted(synced)) inodes.add(child);
  return inodes;
}

/** A store with only the synced names, and nothing open. It takes the inodes over. */
export function restart(root: Inode): Store {
  let used = 0;
  for (const inode of durableInodes(root)) {
    Object.assign(inode, { links: [], opened: 0, unsynced: [], retained: 0 });
    used += inode.getSize();
  }
  return Object.assign(
    plant(root, ({ synced }) => sorted(synced)),
    { used },
  );
}

/** The two stores share their files' bytes until one of them writes. */
export function copyStore(from: Store): Store {
  const copies = new Map<Inode, Inode>();
  const originals = new Map<Inode, Inode>();
  const changes = new Map<Change, Change>();

  function copy(inode: Inode): Inode {
    let twin = copies.get(inode);
    if (!twin) {
      twin = inode.copy();
      twin.links = [];
      copies.set(inode, twin);
      originals.set(twin, inode);
    }
    return twin;
  }

  function copyNames(names: Iterable<[string, Inode]>): [string, Inode][] {
    return [...names].map(([name, inode]) => [name, copy(inode)]);
  }

  function copyChange(change: Change): Change {
    const twin =
      changes.get(change) ??
      change.map(({ folder, name, inode }) => ({
        folder: copy(folder),
        name,
        inode: inode && copy(inode),
      }));
    changes.set(change, twin);
    return twin;
  }

  const store = plant(copy(inodeAt(from.root)), (folder) =>
    copyNames(childrenOf(originals.get(folder)!)),
  );
  store.made = new Map(from.made);
  store.used = from.used;
  store.full = new Set(from.full);
  for (const file of Object.values(from.fds)) {
    // The file may have lost its name, so it is opened through a link of its own.
    const link = store.createLink();
    link.setNode(copy(inodeAt(file)));
    store.nextFd = file.fd;
    const twin = store.openLink(link, constants.O_RDONLY, false, '');
    twin.flags = file.flags;
    twin.seekTo(file.position);
  }
  // The map grows while it is walked, until every copy points only to copies.
  for (const inode of copies.values()) {
    if (!inode.isDirectory()) continue;
    inode.synced = new Map(copyNames(inode.synced));
    inode.unsynced = inode.unsynced.map(copyChange);
  }
  return store;
}
