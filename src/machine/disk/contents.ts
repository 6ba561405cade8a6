// A file's bytes, held by memfs, and what they were when the file was last synced.

import { Node } from '@jsonjoy.com/fs-core/lib/Node.js';
import { Buffer } from 'node:buffer';

/** Synced bytes are put aside in blocks as they are overwritten, so a write costs its own size. */
const BLOCK = 4096;

type Digest = [length: number, low: number, high: number];
const NO_BYTES: Digest = [0, 1, 2];

/** Extends a 64-bit digest of the first bytes to all of them. */
function digest([from, low, high]: Digest, bytes: Uint8Array): Digest {
  for (let index = from; index < bytes.length; index++) {
    low = Math.imul(low ^ bytes[index], 0x9e3779b1);
    low ^= low >>> 15;
    high = Math.imul(high ^ bytes[index], 0x85ebca6b) + low;
    high ^= high >>> 13;
  }
  return [bytes.length, low, high];
}

export class Contents {
  /** Several disks hold it. Whoever wants to change it takes a copy. */
  shared = false;
  /** It has changed since the last sync. */
  dirty = false;

  private node = new Node(0, 0, 0, 0);
  private syncedSize = 0;
  private overwritten = new Map<number, Buffer>();
  private cachedText?: string;
  private cachedDigest = NO_BYTES;
  private syncedDigest?: Digest;

  static synced(bytes: Uint8Array): Contents {
    const contents = new Contents();
    contents.write(bytes, 0);
    contents.sync();
    return contents;
  }

  get size(): number {
    return this.node.getSize();
  }

  /** A view that the next change may alter. */
  get bytes(): Buffer {
    return this.node.buf.subarray(0, this.size);
  }

  get text(): string {
    return (this.cachedText ??= this.bytes.toString());
  }

  syncedBytes(): Buffer {
    const bytes = Buffer.alloc(this.syncedSize);
    this.bytes.copy(bytes);
    for (const [start, block] of this.overwritten) block.copy(bytes, start);
    return bytes;
  }

  key(durability: boolean): string {
    if (this.cachedDigest[0] < this.size) this.cachedDigest = digest(this.cachedDigest, this.bytes);
    if (!durability || !this.dirty) return this.cachedDigest.join();
    this.syncedDigest ??= digest(NO_BYTES, this.syncedBytes());
    return `${this.cachedDigest}~${this.syncedDigest}`;
  }

  /** Itself, or a copy if it is shared. */
  own(): Contents {
    if (!this.shared) return this;
    const copy = new Contents();
    copy.node.setBuffer(this.bytes);
    const overwritten = new Map(this.overwritten);
    return Object.assign(copy, this, { node: copy.node, overwritten, shared: false });
  }

  write(data: Uint8Array, position: number): void {
    this.willChange(position, position + data.length);
    this.node.write(Buffer.from(data), 0, data.length, position);
  }

  truncate(size: number): void {
    this.willChange(size, this.size);
    this.node.truncate(size);
  }

  sync(): void {
    this.dirty = false;
    this.syncedSize = this.size;
    this.syncedDigest = undefined;
    this.overwritten.clear();
  }

  private willChange(from: number, to: number): void {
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
