// memfs's inode, which holds a file's bytes, with a memory of what was last synced.

import { Buffer } from 'node:buffer';
import type { Kind, Times } from './calls.ts';
import { digest, NO_BYTES } from './digest.ts';
import type { Digest } from './digest.ts';
import { Node } from './memfs.ts';
import type { Link } from './memfs.ts';

/** Synced bytes are put aside in blocks as they are overwritten, so a write costs its own size. */
const BLOCK = 4096;

/** The browser's Buffer counts the bytes of a broken character differently from Node's. */
export const utf8 = new TextDecoder('utf-8', { ignoreBOM: true });

/** memfs cancels `a/..` in a link's target without looking at `a`, so it is not shown the dots. */
export const HIDDEN_DOTS = '\0';

/** A name comes to mean an inode, or nothing. */
export interface Edit {
  folder: Inode;
  name: string;
  inode?: Inode;
}

/** Edits that survive a power cut together or not at all. */
export type Change = Edit[];

export class Inode extends Node {
  /** By the machine's clock. memfs's own times come from the real one. */
  times: Times = { atimeMs: 0, mtimeMs: 0, ctimeMs: 0, birthtimeMs: 0 };
  /** The names that it has now. A folder has at most one. */
  links: Link[] = [];
  /** How many handles have it open. */
  opened = 0;

  /** A folder's children at its last sync. `unsynced` leads from there to the present. */
  synced = new Map<string, Inode>();
  unsynced: Change[] = [];
  /** The bytes of removed files that are kept only because a power cut could bring them back. */
  retained = 0;

  /** A file's bytes have changed since its last sync. */
  dirty = false;
  private syncedSize = 0;
  private overwritten = new Map<number, Buffer>();
  /** Another disk holds the same bytes, so they are copied before they change. */
  private shared = false;
  private cachedText?: string;
  private cachedDigest = NO_BYTES;
  private syncedDigest?: Digest;

  get kind(): Kind {
    return this.isFile() ? 'file' : this.isDirectory() ? 'folder' : 'link';
  }

  get target(): string {
    return this.symlink.replaceAll(HIDDEN_DOTS, '..');
  }

  /** A view that the next change may alter. */
  get bytes(): Buffer {
    return this.buf.subarray(0, this.getSize());
  }

  get text(): string {
    return (this.cachedText ??= utf8.decode(this.bytes));
  }

  override makeSymlink(target: string): void {
    super.makeSymlink(target.replaceAll('..', HIDDEN_DOTS));
    this.perm = 0o777;
  }

  override write(data: Buffer, offset = 0, length = data.length, position = 0): number {
    this.willChange(position, position + length);
    return super.write(data, offset, length, position);
  }

  override truncate(size = 0): void {
    if (size === this.getSize()) return;
    this.willChange(size, this.getSize());
    super.truncate(size);
  }

  stamp(now: number, modified: boolean): void {
    this.times = { ...this.times, ctimeMs: now, mtimeMs: modified ? now : this.times.mtimeMs };
  }

  /** The copy still points to this disk's links and inodes. */
  copy(): Inode {
    this.shared = true;
    return Object.assign(new Inode(0, 0, 0, 0), this);
  }

  syncBytes(): void {
    this.dirty = false;
    this.syncedSize = this.getSize();
    this.syncedDigest = undefined;
    this.overwritten = new Map();
  }

  syncedBytes(): Buffer {
    const bytes = Buffer.alloc(this.syncedSize);
    this.bytes.copy(bytes);
    for (const [start, block] of this.overwritten) block.copy(bytes, start);
    return bytes;
  }

  keyOfBytes(durability: boolean): string {
    if (this.cachedDigest[0] < this.getSize()) {
      this.cachedDigest = digest(this.cachedDigest, this.bytes);
    }
    if (!durability || !this.dirty) return this.cachedDigest.join();
    this.syncedDigest ??= digest(NO_BYTES, this.syncedBytes());
    return `${this.cachedDigest.join()}~${this.syncedDigest.join()}`;
  }

  private willChange(from: number, to: number): void {
    if (this.shared) {
      this.setBuffer(this.bytes);
      this.overwritten = new Map(this.overwritten);
      this.shared = false;
    }
    this.dirty = true;
    this.cachedText = undefined;
    if (from < this.cachedDigest[0]) this.cachedDigest = NO_BYTES;
    const end = Math.min(to, this.syncedSize);
    if (from >= end) return;
    for (let start = from - (from % BLOCK); start < end; start += BLOCK) {
      if (this.overwritten.has(start)) continue;
      this.overwritten.set(start, Buffer.from(this.bytes.subarray(start, start + BLOCK)));
    }
  }
}

// Programs run as root: modes are kept, not enforced.
Inode.prototype.canRead = Inode.prototype.canWrite = Inode.prototype.canExecute = () => true;

/** Every node on the disk is an Inode. */
export function inodeAt({ node }: { node: Link['node'] }): Inode {
  return node as Inode;
}

export function isDots(name: string): boolean {
  return name === '.' || name === '..';
}

export function sorted<Key extends string | number, Value>(
  pairs: Iterable<[Key, Value]>,
): [Key, Value][] {
  return [...pairs].sort(([a], [b]) => (a < b ? -1 : 1));
}

/** What memfs has in a folder now. */
export function childrenOf(folder: Inode): [string, Inode][] {
  const children: [string, Inode][] = [];
  for (const [name, link] of folder.links[0]?.children ?? []) {
    if (link && !isDots(name)) children.push([name, inodeAt(link)]);
  }
  return children;
}
