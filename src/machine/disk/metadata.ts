// The calls that ask about a file or folder, or set its mode and times.

import { Buffer } from 'node:buffer';
import type { CallOf, Listing, Status, Success } from './calls.ts';
import { fail } from './errors.ts';
import { inodeOf } from './handles.ts';
import { touch } from './names.ts';
import { absolutePath, existing, locate } from './paths.ts';
import { sizeOf, sorted } from './state.ts';
import type { Caller, Inode } from './state.ts';

const FOLDER_SIZE = 4096;

function statusOf(inode: Inode): Status {
  const { kind, mode } = inode;
  const status = { kind, mode, size: sizeOf(inode), nlink: inode.places.length };
  if (inode.kind === 'link') status.size = Buffer.byteLength(inode.target);
  if (inode.kind === 'folder' && (status.nlink > 0 || inode.children.size > 0)) {
    status.size = FOLDER_SIZE;
    // Its name, its own `.`, and the `..` of each folder in it.
    status.nlink = 2;
    for (const child of inode.children.values()) if (child.kind === 'folder') status.nlink++;
  }
  return status;
}

export function stat(caller: Caller, call: CallOf<'stat'>): Success {
  const inode = inodeOf(caller, call, call.follow);
  const inspected = call.inspect && { ino: inode.ino, times: inode.times };
  return { result: { ...statusOf(inode), ...inspected }, changed: [] };
}

/** Programs run as root, so only running a file that nobody may run is denied. */
export function access(caller: Caller, call: CallOf<'access'>): Success {
  const { kind, mode } = inodeOf(caller, call);
  if (call.mode & 1 && kind === 'file' && !(mode & 0o111)) fail('EACCES');
  return { changed: [] };
}

export function chmod(caller: Caller, call: CallOf<'chmod'>): Success {
  const inode = inodeOf(caller, call);
  inode.mode = call.mode & 0o7777;
  touch(inode, caller.now, false);
  return { changed: [] };
}

export function utimes(caller: Caller, call: CallOf<'utimes'>): Success {
  const inode = inodeOf(caller, call);
  const { atimeMs, mtimeMs } = call;
  inode.times = { ...inode.times, atimeMs, mtimeMs, ctimeMs: caller.now };
  return { changed: [] };
}

export function readdir(caller: Caller, call: CallOf<'readdir'>): Success {
  const inode = inodeOf(caller, call);
  if (inode.kind !== 'folder') fail('ENOTDIR');
  const result: Listing = sorted(inode.children).map(([name, { kind }]) => [name, kind]);
  return { result, changed: [] };
}

export function readlink(caller: Caller, call: CallOf<'readlink'>): Success {
  const inode = inodeOf(caller, call, false);
  return inode.kind === 'link' ? { result: inode.target, changed: [] } : fail('EINVAL');
}

export function realpath({ state }: Caller, { path }: CallOf<'realpath'>): Success {
  const found = locate(state, path, 'follow');
  const inode = existing(found);
  return { result: absolutePath(inode.kind === 'folder' ? inode.places[0] : found), changed: [] };
}
