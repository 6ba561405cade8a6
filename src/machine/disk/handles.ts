// The calls that open, read, write, sync and close files.

import { fileResource } from '../../trace/footprint.ts';
import { LIMITS } from '../../trace/limits.ts';
import { amended } from '../amended.ts';
import { handleResource } from './account.ts';
import { FIRST_HANDLE } from './calls.ts';
import type { CallOf, DiskCall, Success } from './calls.ts';
import { fail, failAtLimit } from './errors.ts';
import { OPEN_FLAGS } from './flags.ts';
import { freeIfUnused, newFile, nextInodeNumber } from './inodes.ts';
import { create } from './names.ts';
import { existing, locate, pathsOf } from './paths.ts';
import { inodeAt, logged, openFileKey, update } from './state.ts';
import type { Caller, File, Inode, OpenFile } from './state.ts';
import { edited, MAX_UNSYNCED, sync, syncLastWrite } from './sync.ts';
import { sizeAfter, weightOf } from './versions.ts';
import type { ByteEdit } from './versions.ts';

const { O_WRONLY, O_RDWR, O_CREAT, O_EXCL, O_TRUNC, O_APPEND } = OPEN_FLAGS;
const { O_DIRECTORY, O_NOFOLLOW, O_DSYNC } = OPEN_FLAGS;
const WRITING = O_WRONLY | O_RDWR;

export function openFileOf({ state, process }: Caller, handle: number): OpenFile {
  state.account.note('reads', handleResource(process, handle));
  return state.openFiles.get(openFileKey(process, handle)) ?? fail('EBADF');
}

export function setOpenFile({ state }: Caller, file: OpenFile): void {
  state.account.note('writes', handleResource(file.process, file.handle));
  state.openFiles.set(openFileKey(file.process, file.handle), file);
}

/** What a call acts on: its open file, or else its path. */
export function inodeOf(caller: Caller, { handle, path }: DiskCall, follow = true): Inode {
  if (handle !== undefined) return inodeAt(caller.state, openFileOf(caller, handle).ino);
  return existing(locate(caller.state, path, follow ? 'follow' : 'slash'));
}

/** Claims the space that the file grows by, or gives back what it shrinks by. */
function editFile({ state }: Caller, file: File, edit: ByteEdit): File {
  const growth = sizeAfter(file.bytes.size, edit) - file.bytes.size;
  if (state.used + growth > LIMITS.disk) failAtLimit('disk', 'ENOSPC');
  state.used += growth;
  state.account.note('writes', fileResource(file.ino));
  state.account.date(file.ino, 'modified');
  if (file.unsynced && file.unsynced.weight > MAX_UNSYNCED) sync(state, file);
  return update(state, file, {
    bytes: edited(state, file, file.bytes, edit),
    unsynced: logged((inodeAt(state, file.ino) as File).unsynced, edit, weightOf(edit)),
    beforeCut: undefined,
  });
}

function resize(caller: Caller, file: File, to: number): Success {
  const from = file.bytes.size;
  // After a failed sync, the disk can hold more than the cache does.
  if (to !== from || file.dropped) editFile(caller, file, { kind: 'resize', from, to });
  else {
    caller.state.account.note('adds', fileResource(file.ino));
    caller.state.account.date(file.ino, 'modified');
  }
  return { changed: to === from ? [] : pathsOf(caller.state, file) };
}

function freeHandle({ state, process }: Caller): number {
  let handle = FIRST_HANDLE;
  while (state.openFiles.has(openFileKey(process, handle))) handle++;
  return handle < LIMITS.handles ? handle : failAtLimit('handles', 'EMFILE');
}

function checkOpening(inode: Inode, { flags, fileOnly }: CallOf<'open'>): void {
  if (flags & O_CREAT && flags & O_EXCL) fail('EEXIST');
  if (flags & O_DIRECTORY && inode.kind !== 'folder') fail('ENOTDIR');
  if (inode.kind === 'link') fail('ELOOP');
  if (inode.kind === 'folder' && (fileOnly || flags & (WRITING | O_CREAT | O_TRUNC)))
    fail('EISDIR');
}

export function open(caller: Caller, call: CallOf<'open'>): Success {
  const { state, process } = caller;
  const { path, flags } = call;
  const handle = call.handle ?? freeHandle(caller);
  const creates = flags & O_CREAT;
  if (creates && flags & O_DIRECTORY) fail('EINVAL');
  const keepsLink = flags & O_NOFOLLOW || (creates && flags & O_EXCL);
  const last = creates ? (keepsLink && !path.endsWith('/') ? 'keep' : 'create') : undefined;
  const found = locate(state, path, last ?? (keepsLink ? 'slash' : 'follow'));

  const isNew = creates && !found.inode;
  const inode = isNew ? newFile(nextInodeNumber(state, found), call.mode) : existing(found);
  let changed: string[] = [];
  if (isNew) ({ changed } = create(caller, found, inode));
  else {
    checkOpening(inode, call);
    if (flags & O_TRUNC && inode.kind === 'file') ({ changed } = resize(caller, inode, 0));
  }
  update(state, inode, { opened: inode.opened + 1 });
  setOpenFile(caller, { process, handle, ino: inode.ino, flags, position: 0, full: false });
  return { result: handle, changed };
}

export function closeFile({ state }: Caller, { process, handle, ino }: OpenFile): void {
  state.openFiles.delete(openFileKey(process, handle));
  state.account.note('writes', handleResource(process, handle));
  state.account.closed = { ino, handle };
  const inode = inodeAt(state, ino);
  freeIfUnused(state, update(state, inode, { opened: inode.opened - 1 }));
}

export function close(caller: Caller, { handle }: CallOf<'close'>): Success {
  closeFile(caller, openFileOf(caller, handle));
  return { changed: [] };
}

export function closeAll(caller: Caller): void {
  for (const file of caller.state.openFiles.values()) {
    if (file.process === caller.process) closeFile(caller, file);
  }
}

export function read(caller: Caller, call: CallOf<'read'>): Success {
  const opened = call.handle === undefined ? undefined : openFileOf(caller, call.handle);
  if (opened && opened.flags & O_WRONLY) fail('EBADF');
  const file = inodeOf(caller, call);
  if (file.kind !== 'file') fail('EISDIR', 'read');
  caller.state.account.note('reads', fileResource(file.ino));
  if (!opened) caller.state.account.closed = { ino: file.ino };
  const start = call.position ?? opened?.position ?? 0;
  const result = caller.state.cache.read(file.ino, file.bytes, start, call.length ?? Infinity);
  if (opened && call.position === undefined) {
    setOpenFile(caller, amended(opened, { position: start + result.length }));
  }
  return { result, changed: [], bytes: result.length };
}

export function startOfWrite({ state }: Caller, opened: OpenFile, call: CallOf<'write'>): number {
  const file = inodeAt(state, opened.ino);
  const appends = opened.flags & O_APPEND && file.kind === 'file';
  return appends ? file.bytes.size : (call.position ?? opened.position);
}

/** The disk keeps the call's `data`, which must not change afterwards. */
export function write(caller: Caller, call: CallOf<'write'>): Success {
  const { state } = caller;
  const { data } = call;
  const opened = openFileOf(caller, call.handle);
  const file = inodeAt(state, opened.ino);
  if (!(opened.flags & WRITING) || file.kind !== 'file') fail('EBADF');
  if (data.length > 0) {
    if (opened.full) fail('ENOSPC');
    const from = file.bytes.size;
    const start = startOfWrite(caller, opened, call);
    const written = editFile(caller, file, { kind: 'write', from, start, data });
    if (opened.flags & O_DSYNC) syncLastWrite(state, written);
    // In Linux a write at a given position never moves the handle, even one that appends.
    if (call.position === undefined) {
      setOpenFile(caller, amended(opened, { position: start + data.length }));
    }
  }
  if (call.close) closeFile(caller, opened);
  return { changed: data.length > 0 ? pathsOf(state, file) : [], bytes: data.length };
}

export function truncate(caller: Caller, call: CallOf<'truncate'>): Success {
  const file = inodeOf(caller, call);
  if (call.handle !== undefined && !(openFileOf(caller, call.handle).flags & WRITING)) {
    fail('EINVAL');
  }
  return file.kind === 'file' ? resize(caller, file, call.length) : fail('EISDIR');
}

export function fsync(caller: Caller, call: CallOf<'fsync'>): Success {
  const opened = openFileOf(caller, call.handle);
  sync(caller.state, inodeAt(caller.state, opened.ino));
  if (opened.syncError) {
    setOpenFile(caller, amended(opened, { syncError: undefined }));
    fail(opened.syncError);
  }
  return { changed: [] };
}
