// The calls that open, read, write and close files.

import { constants } from '@jsonjoy.com/fs-node-utils/lib/constants.js';
import { LIMITS } from '../../trace/limits.ts';
import type { CallOf, DiskCall, Success } from './calls.ts';
import { Contents } from './contents.ts';
import { fail } from './errors.ts';
import { alter, freeIfUnused, nextInode, touch } from './names.ts';
import { existing, locate, pathOf } from './paths.ts';
import type { Caller, File, Handle, Inode } from './state.ts';
import { sync } from './sync.ts';

const { O_WRONLY, O_RDWR, O_CREAT, O_EXCL, O_TRUNC, O_APPEND } = constants;
const { O_DIRECTORY, O_NOFOLLOW, O_SYNC } = constants;
const WRITING = O_WRONLY | O_RDWR;

/** The standard streams have the numbers below. */
export const FIRST_HANDLE = 3;
const MAX_HANDLES = 1024;

function handleOf({ state, process }: Caller, number: number): Handle {
  return state.handles.get(process)?.get(number) ?? fail('EBADF');
}

/** What a call acts on: its open file, or else its path. */
export function inodeOf(caller: Caller, { handle, path }: DiskCall, follow = true): Inode {
  if (handle !== undefined) return handleOf(caller, handle).inode;
  return existing(locate(caller.state, path, follow ? 'follow' : 'slash'));
}

/** Claims the space for a file's new size, and gives its contents to change. */
function resize({ state, now }: Caller, file: File, size: number): Contents {
  const used = state.used + size - file.contents.size;
  if (used > LIMITS.disk) fail('ENOSPC');
  state.used = used;
  touch(file, now, true);
  return (file.contents = file.contents.own());
}

function cut(caller: Caller, file: File, size: number): string[] {
  if (size === file.contents.size) {
    touch(file, caller.now, true);
    return [];
  }
  resize(caller, file, size).truncate(size);
  return file.places.map(pathOf).sort();
}

export function open(caller: Caller, { path, flags, mode }: CallOf<'open'>): Success {
  const { state, process } = caller;
  const handles = state.handles.get(process) ?? new Map<number, Handle>();
  let result = FIRST_HANDLE;
  while (handles.has(result)) result++;
  if (result >= MAX_HANDLES) fail('EMFILE');

  const creates = flags & O_CREAT;
  if (creates && flags & O_DIRECTORY) fail('EINVAL');
  const keepsLink = flags & O_NOFOLLOW || (creates && flags & O_EXCL);
  const last = creates ? (keepsLink && !path.endsWith('/') ? 'keep' : 'create') : undefined;
  const found = locate(state, path, last ?? (keepsLink ? 'slash' : 'follow'));

  let inode: Inode;
  let changed: string[] = [];
  if (creates && !found.inode) {
    inode = { ...nextInode(caller, mode), kind: 'file', contents: new Contents() };
    changed = alter(caller, [{ folder: found.folder, name: found.name, inode }]).changed;
  } else {
    if (creates && flags & O_EXCL) fail('EEXIST');
    inode = existing(found);
    if (inode.kind !== 'folder' && flags & O_DIRECTORY) fail('ENOTDIR');
    if (inode.kind === 'link') fail('ELOOP');
    if (inode.kind === 'folder' && flags & (WRITING | O_CREAT | O_TRUNC)) fail('EISDIR');
    if (inode.kind === 'file' && flags & O_TRUNC) changed = cut(caller, inode, 0);
  }
  inode.opened++;
  state.handles.set(process, handles.set(result, { inode, flags, position: 0 }));
  return { result, changed };
}

export function close(caller: Caller, { handle }: { handle: number }): Success {
  const { inode } = handleOf(caller, handle);
  const handles = caller.state.handles.get(caller.process)!;
  handles.delete(handle);
  if (handles.size === 0) caller.state.handles.delete(caller.process);
  inode.opened--;
  freeIfUnused(caller.state, inode);
  return { changed: [] };
}

export function read(caller: Caller, call: CallOf<'read'>): Success {
  const handle = call.handle === undefined ? undefined : handleOf(caller, call.handle);
  if (handle && handle.flags & O_WRONLY) fail('EBADF');
  const inode = inodeOf(caller, call);
  if (inode.kind !== 'file') fail('EISDIR', 'read');
  const start = call.position ?? handle?.position ?? 0;
  const end = call.length === undefined ? undefined : start + call.length;
  const result = new Uint8Array(inode.contents.bytes.subarray(start, end));
  if (handle && call.position === undefined) handle.position += result.length;
  return { result, changed: [], bytes: result.length };
}

export function write(caller: Caller, call: CallOf<'write'>): Success {
  const handle = handleOf(caller, call.handle);
  const { inode, flags } = handle;
  if (inode.kind !== 'file' || !(flags & WRITING)) fail('EBADF');
  const bytes = call.data.length;
  if (bytes > 0) {
    const { size } = inode.contents;
    const start = flags & O_APPEND ? size : (call.position ?? handle.position);
    resize(caller, inode, Math.max(size, start + bytes)).write(call.data, start);
    if (call.position === undefined) handle.position = start + bytes;
    if (flags & O_SYNC) sync(inode);
  }
  if (call.close) close(caller, call);
  return { changed: bytes > 0 ? inode.places.map(pathOf).sort() : [], bytes };
}

export function truncate(caller: Caller, call: CallOf<'truncate'>): Success {
  const inode = inodeOf(caller, call);
  if (call.handle !== undefined && !(handleOf(caller, call.handle).flags & WRITING)) fail('EINVAL');
  if (inode.kind !== 'file') fail('EISDIR');
  return { changed: cut(caller, inode, call.length) };
}

export function fsync(caller: Caller, call: CallOf<'fsync'>): Success {
  sync(inodeOf(caller, call));
  return { changed: [] };
}
