// What stat and readdir give a program.

import type { Kind, Status } from '../../machine/disk/calls.ts';
import { constants } from '../../machine/disk/memfs.ts';

const TYPE_BITS = { file: constants.S_IFREG, folder: constants.S_IFDIR, link: constants.S_IFLNK };
const BLOCK = 4096;
const SECTOR = 512;

class OfKind {
  readonly #kind: Kind;

  constructor(kind: Kind) {
    this.#kind = kind;
  }

  isFile(): boolean {
    return this.#kind === 'file';
  }

  isDirectory(): boolean {
    return this.#kind === 'folder';
  }

  isSymbolicLink(): boolean {
    return this.#kind === 'link';
  }
}

for (const kind of ['BlockDevice', 'CharacterDevice', 'FIFO', 'Socket']) {
  Object.defineProperty(OfKind.prototype, `is${kind}`, { value: () => false });
}

export class Stats extends OfKind {
  constructor({ kind, mode, nlink, ino, size, times, watch }: Status) {
    super(kind);
    const blocks = (Math.ceil(size / BLOCK) * BLOCK) / SECTOR;
    const dates = Object.entries(times ?? {}).map(([key, ms]) => [key.slice(0, -2), new Date(ms)]);
    Object.assign(
      this,
      { dev: 1, mode: mode | TYPE_BITS[kind], nlink, uid: 0, gid: 0, rdev: 0, blksize: BLOCK },
      { ino, size, blocks, ...times },
      Object.fromEntries(dates),
    );
    watch?.(this);
  }
}

export class Dirent extends OfKind {
  constructor(name: string, kind: Kind, parentPath: string) {
    super(kind);
    Object.assign(this, { name, parentPath, path: parentPath });
  }
}
