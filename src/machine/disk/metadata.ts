// The calls that ask about a file or folder, or set its mode, owner and times.

import { Buffer } from 'node:buffer';
import { posix } from 'node:path';
import { LIMITS } from '../../trace/limits.ts';
import { WORKING_FOLDER } from './calls.ts';
import type { CallOf, Listing, Status, Success } from './calls.ts';
import { fail } from './errors.ts';
import { inodeOf } from './handles.ts';
import { changedAt } from './inodes.ts';
import { existing, locate, pathAt } from './paths.ts';
import { inodeAt, update } from './state.ts';
import type { Caller, Inode } from './state.ts';
import { byKey, listOf } from './versions.ts';

const FOLDER_SIZE = 4096;

function sizeOf(inode: Inode): number {
  if (inode.kind === 'file') return inode.bytes.size;
  if (inode.kind === 'link') return Buffer.byteLength(inode.target);
  return inode.places.length > 0 ? FOLDER_SIZE : 0;
}

export function stat(caller: Caller, call: CallOf<'stat'>): Success {
  const inode = inodeOf(caller, call, call.follow);
  const { kind, mode, uid, gid, places, ino, times } = inode;
  // As on an overlay, a folder of the project does not count the folders in it.
  const counts = kind === 'folder' && places.length > 0 && !caller.state.lower?.pathOf(ino);
  const nlink = counts ? 2 + inode.subfolders : places.length;
  const result: Status = { kind, mode, nlink, uid, gid, size: sizeOf(inode) };
  return { result: call.inspect ? { ...result, ino, times } : result, changed: [] };
}

export function statfs(caller: Caller, call: CallOf<'statfs'>): Success {
  inodeOf(caller, call);
  return { result: { total: LIMITS.disk, free: LIMITS.disk - caller.state.used }, changed: [] };
}

/** Programs run as root, so only running a file that nobody may run is denied. */
export function access(caller: Caller, call: CallOf<'access'>): Success {
  const { kind, mode } = inodeOf(caller, call);
  if (call.mode & 1 && kind === 'file' && !(mode & 0o111)) fail('EACCES');
  return { changed: [] };
}

function set({ state, now }: Caller, inode: Inode, fields: Partial<Inode>): Success {
  update(state, inode, { ...fields, times: changedAt(fields.times ?? inode.times, now) });
  return { changed: [] };
}

export function chmod(caller: Caller, call: CallOf<'chmod'>): Success {
  return set(caller, inodeOf(caller, call), { mode: call.mode & 0o7777 });
}

export function chown(caller: Caller, call: CallOf<'chown'>): Success {
  const inode = inodeOf(caller, call, call.follow);
  return set(caller, inode, { uid: call.uid ?? inode.uid, gid: call.gid ?? inode.gid });
}

export function utimes(caller: Caller, call: CallOf<'utimes'>): Success {
  const inode = inodeOf(caller, call, call.follow);
  const { atimeMs, mtimeMs } = call;
  return set(caller, inode, { times: { ...inode.times, atimeMs, mtimeMs } });
}

export function readdir(caller: Caller, call: CallOf<'readdir'>): Success {
  const inode = inodeOf(caller, call);
  if (inode.kind !== 'folder') fail('ENOTDIR');
  const result: Listing = listOf(inode.names).map(([name, ino]) => {
    return [name, inodeAt(caller.state, ino).kind];
  });
  const below = caller.state.lower?.children(caller.state, inode.ino) ?? [];
  for (const { places, kind } of below) result.push([places[0].name, kind]);
  return { result: result.sort(byKey), changed: [] };
}

export function readlink(caller: Caller, call: CallOf<'readlink'>): Success {
  const inode = inodeOf(caller, call, false);
  return inode.kind === 'link' ? { result: inode.target, changed: [] } : fail('EINVAL');
}

export function realpath({ state }: Caller, { path }: CallOf<'realpath'>): Success {
  const found = locate(state, path, 'follow');
  existing(found);
  return { result: posix.resolve(WORKING_FOLDER, pathAt(state, found)), changed: [] };
}
