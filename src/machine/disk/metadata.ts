// The calls that ask about a file or folder, or set its mode, owner and times.

import { Buffer } from 'node:buffer';
import { posix } from 'node:path';
import { EVERYTHING } from '../../trace/footprint.ts';
import { LIMITS } from '../../trace/limits.ts';
import { amended } from '../amended.ts';
import { listingOrder } from '../chance.ts';
import { listResource, statusResource } from './account.ts';
import { WORKING_FOLDER } from './calls.ts';
import type { CallOf, DiskCall, Listing, Status, Success } from './calls.ts';
import { fail } from './errors.ts';
import { inodeOf } from './handles.ts';
import { existing, locate, pathAt } from './paths.ts';
import { inodeAt, update } from './state.ts';
import type { Caller, Inode } from './state.ts';
import { byKey, listOf } from './versions.ts';

const FOLDER_SIZE = 4096;

function sizeOf(inode: Inode): number {
  if (inode.kind === 'file') return inode.bytes.size;
  if (inode.kind === 'link') return Buffer.byteLength(inode.target);
  return inode.slots.length > 0 ? FOLDER_SIZE : 0;
}

function lookAt(caller: Caller, call: DiskCall, follow?: boolean): Inode {
  const inode = inodeOf(caller, call, follow);
  caller.state.account.note('reads', statusResource(inode.ino));
  return inode;
}

export function stat(caller: Caller, call: CallOf<'stat'>): Success {
  const inode = lookAt(caller, call, call.follow);
  const { kind, mode, uid, gid, slots, ino, number = ino, times } = inode;
  // As on an overlay, a folder of the project does not count the folders in it.
  const counts = kind === 'folder' && slots.length > 0 && !caller.state.lower?.pathOf(ino);
  const nlink = counts ? 2 + inode.subfolders : slots.length;
  const result: Status = { kind, mode, nlink, uid, gid, size: sizeOf(inode) };
  for (const file of call.inspect ? caller.state.openFiles.values() : []) {
    if (file.process === caller.process && file.ino === ino)
      (result.openAs ??= []).push(file.handle);
  }
  result.openAs?.sort((a, b) => a - b);
  return { result: call.inspect ? amended(result, { ino: number, times }) : result, changed: [] };
}

export function statfs(caller: Caller, call: CallOf<'statfs'>): Success {
  inodeOf(caller, call);
  caller.state.account.note('reads', EVERYTHING);
  return { result: { total: LIMITS.disk, free: LIMITS.disk - caller.state.used }, changed: [] };
}

/** Programs run as root, so only running a file that nobody may run is denied. */
export function access(caller: Caller, call: CallOf<'access'>): Success {
  const { kind, mode } = (call.mode & 1 ? lookAt : inodeOf)(caller, call);
  if (call.mode & 1 && kind === 'file' && !(mode & 0o111)) fail('EACCES');
  return { changed: [] };
}

function set({ state }: Caller, inode: Inode, fields: Partial<Inode>): Success {
  update(state, inode, fields);
  state.account.note('writes', statusResource(inode.ino));
  state.account.date(inode.ino, 'changed');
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
  caller.state.account.note('reads', listResource(inode.ino));
  const result: Listing = listOf(inode.names).map(([name, ino]) => {
    return [name, inodeAt(caller.state, ino).kind];
  });
  const below = caller.state.lower?.children(caller.state, inode.ino) ?? [];
  for (const { slots, kind } of below) result.push([slots[0].name, kind]);
  return {
    result: listingOrder(call.raw ? caller.state.seed : 0, result.sort(byKey)),
    changed: [],
  };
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
