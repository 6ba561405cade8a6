// The calls that open, read, write and close files. memfs makes them, within the disk's limit.

import { Buffer } from 'node:buffer';
import { LIMITS } from '../../trace/limits.ts';
import type { CallOf, DiskCall, Success } from './calls.ts';
import { fail } from './errors.ts';
import { inodeAt } from './inode.ts';
import type { Inode } from './inode.ts';
import { constants } from './memfs.ts';
import type { OpenFile } from './memfs.ts';
import { freeIfUnused, masked, noteChange } from './names.ts';
import { existing, locate, pathsOf } from './paths.ts';
import { sync } from './sync.ts';
import type { Caller } from './volume.ts';

const { O_WRONLY, O_RDWR, O_CREAT, O_EXCL, O_TRUNC, O_APPEND } = constants;
const { O_DIRECTORY, O_NOFOLLOW, O_SYNC } = constants;
const WRITING = O_WRONLY | O_RDWR;

/** The standard streams have the numbers below. */
export const FIRST_HANDLE = 3;
const MAX_HANDLES = 1024;
const SPAN = 2 ** 20;

/** Each process has its own range of memfs's descriptors. */
function fdOf(process: number, handle: number): number {
  return (process + 1) * SPAN + SPAN / 2 + handle;
}

function fileOf({ store, process }: Caller, handle: number): OpenFile {
  const inRange = handle < MAX_HANDLES;
  return (inRange && store.getFileByFd(fdOf(process, handle))) || fail('EBADF');
}

/** What a call acts on: its open file, or else its path. */
export function inodeOf(caller: Caller, { handle, path }: DiskCall, follow = true): Inode {
  if (handle !== undefined) return inodeAt(fileOf(caller, handle));
  return existing(locate(caller.store, path, follow ? 'follow' : 'slash'));
}

/** Claims the space that a file grows by, or gives back what it shrinks by. */
function grow({ store, now }: Caller, file: Inode, bytes: number): void {
  if (store.used + bytes > LIMITS.disk) fail('ENOSPC');
  store.used += bytes;
  file.stamp(now, true);
}

export function open(caller: Caller, { path, flags, mode, handle }: CallOf<'open'>): Success {
  const { store, process } = caller;
  let result = handle ?? FIRST_HANDLE;
  while (store.fds[fdOf(process, result)]) result++;
  if (result >= MAX_HANDLES) fail('EMFILE');

  const creates = flags & O_CREAT;
  if (creates && flags & O_DIRECTORY) fail('EINVAL');
  const keepsLink = flags & O_NOFOLLOW || (creates && flags & O_EXCL);
  const last = creates ? (keepsLink && !path.endsWith('/') ? 'keep' : 'create') : undefined;
  const found = locate(store, path, last ?? (keepsLink ? 'slash' : 'follow'));
  if (!creates && existing(found).isDirectory() && flags & O_TRUNC) fail('EISDIR');

  const size = found.inode?.getSize() ?? 0;
  store.nextFd = fdOf(process, result);
  const inode = inodeAt(store.fds[store.volume.openSync(found.plain, flags, masked(mode))]);
  inode.opened++;
  if (!found.inode) return { result, ...noteChange(caller, found) };
  if (flags & O_TRUNC) grow(caller, inode, -size);
  return { result, changed: inode.getSize() === size ? [] : pathsOf(inode) };
}

function closeFile({ store }: Caller, file: OpenFile): Success {
  store.volume.closeSync(file.fd);
  store.full.delete(file.fd);
  inodeAt(file).opened--;
  freeIfUnused(store, inodeAt(file));
  return { changed: [] };
}

export function close(caller: Caller, { handle }: CallOf<'close'>): Success {
  return closeFile(caller, fileOf(caller, handle));
}

export function closeAll(caller: Caller): void {
  const first = fdOf(caller.process, -SPAN / 2);
  for (const file of Object.values(caller.store.fds)) {
    if (file.fd >= first && file.fd < first + SPAN) closeFile(caller, file);
  }
}

export function read(caller: Caller, call: CallOf<'read'>): Success {
  const file = call.handle === undefined ? undefined : fileOf(caller, call.handle);
  if (file && file.flags & O_WRONLY) fail('EBADF');
  const inode = inodeOf(caller, call);
  if (!inode.isFile()) fail('EISDIR', 'read');
  const left = Math.max(0, inode.getSize() - (call.position ?? file?.position ?? 0));
  const result = new Uint8Array(Math.min(left, call.length ?? left));
  const bytes = (file ?? inode).read(result, 0, result.length, call.position);
  return { result, changed: [], bytes };
}

export function write(caller: Caller, call: CallOf<'write'>): Success {
  const file = fileOf(caller, call.handle);
  const inode = inodeAt(file);
  if (!(file.flags & WRITING)) fail('EBADF');
  if (caller.store.full.has(file.fd)) fail('ENOSPC');
  const { data } = call;
  const bytes = data.length;
  if (bytes > 0) {
    const { position } = file;
    const start = file.flags & O_APPEND ? inode.getSize() : (call.position ?? position);
    grow(caller, inode, Math.max(0, start + bytes - inode.getSize()));
    file.write(Buffer.isBuffer(data) ? data : Buffer.from(data), 0, bytes, call.position);
    // In Linux a write at a given position never moves the handle, even one that appends.
    if (call.position !== undefined) file.seekTo(position);
    if (file.flags & O_SYNC) sync(inode);
  }
  if (call.close) closeFile(caller, file);
  return { changed: bytes > 0 ? pathsOf(inode) : [], bytes };
}

export function truncate(caller: Caller, call: CallOf<'truncate'>): Success {
  const inode = inodeOf(caller, call);
  if (call.handle !== undefined && !(fileOf(caller, call.handle).flags & WRITING)) fail('EINVAL');
  if (!inode.isFile()) fail('EISDIR');
  const growth = call.length - inode.getSize();
  grow(caller, inode, growth);
  inode.truncate(call.length);
  return { changed: growth === 0 ? [] : pathsOf(inode) };
}

export function fsync(caller: Caller, call: CallOf<'fsync'>): Success {
  sync(inodeOf(caller, call));
  return { changed: [] };
}

export function writeShort(caller: Caller, call: CallOf<'write'>): Success {
  const data = call.data.subarray(0, call.data.length >> 1);
  const reply = write(caller, { ...call, data, close: false });
  caller.store.full.add(fileOf(caller, call.handle).fd);
  return data.length > 0 ? reply : fail('ENOSPC');
}
