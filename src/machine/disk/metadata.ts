// The calls that ask about a file or folder, or set its mode and times.

import { Buffer } from 'node:buffer';
import type { CallOf, Listing, Status, Success } from './calls.ts';
import { fail } from './errors.ts';
import { inodeOf } from './handles.ts';
import { childrenOf, sorted } from './inode.ts';
import type { Inode } from './inode.ts';
import { existing, locate } from './paths.ts';
import type { Caller } from './volume.ts';

const FOLDER_SIZE = 4096;

function statusOf(inode: Inode): Status {
  const { kind, perm: mode } = inode;
  // memfs goes on counting the links of a folder that has been removed.
  const nlink = inode.links.length > 0 ? inode.nlink : 0;
  if (kind === 'folder') return { kind, mode, nlink, size: nlink > 0 ? FOLDER_SIZE : 0 };
  const size = kind === 'link' ? Buffer.byteLength(inode.target) : inode.getSize();
  return { kind, mode, nlink, size };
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
  inode.chmod(call.mode & 0o7777);
  inode.stamp(caller.now, false);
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
  const result: Listing = sorted(childrenOf(inode)).map(([name, { kind }]) => [name, kind]);
  return { result, changed: [] };
}

export function readlink(caller: Caller, call: CallOf<'readlink'>): Success {
  const inode = inodeOf(caller, call, false);
  return inode.kind === 'link' ? { result: inode.target, changed: [] } : fail('EINVAL');
}

export function realpath({ store }: Caller, { path }: CallOf<'realpath'>): Success {
  const found = locate(store, path, 'follow');
  existing(found);
  return { result: found.plain, changed: [] };
}
