// The calls that add, move and remove names, with Linux's checks in Linux's order.

import { LIMITS } from '../../trace/limits.ts';
import type { CallOf, Success } from './calls.ts';
import { fail } from './errors.ts';
import { checkPath, existing, isDots, locate, parentOf, pathOf, subtree } from './paths.ts';
import type { Found } from './paths.ts';
import { newFolder, newInode, sizeOf } from './state.ts';
import type { Caller, Change, Folder, Inode, State } from './state.ts';
import { applyEdit, sync } from './sync.ts';

const UMASK = 0o022;
const INODES_PER_PROCESS = 10_000_000;
/** Like a kernel that is short of memory, a folder that holds on to more syncs itself. */
const MAX_RETAINED = 4 * LIMITS.disk;

/** Each process numbers its own inodes, so the numbers do not depend on the schedule. */
export function nextInode(caller: Caller, mode: number): ReturnType<typeof newInode> {
  const { state, process, now } = caller;
  const count = (state.made.get(process) ?? 0) + 1;
  state.made.set(process, count);
  return newInode((process + 2) * INODES_PER_PROCESS + count, mode & 0o7777 & ~UMASK, now);
}

export function touch(inode: Inode, now: number, modified: boolean): void {
  inode.times = { ...inode.times, ctimeMs: now, mtimeMs: modified ? now : inode.times.mtimeMs };
}

/** A file's space comes back once it has no name and nobody has it open. */
export function freeIfUnused(state: State, inode: Inode): void {
  if (inode.places.length === 0 && inode.opened === 0) state.used -= sizeOf(inode);
}

/** Applies a change, and notes it as unsynced in each folder that it touches. */
export function alter({ state, now }: Caller, change: Change): Success {
  const changed = new Set<string>();
  for (const edit of change) {
    const { folder, name, inode } = edit;
    const old = folder.children.get(name);
    applyEdit(folder.children, edit);
    if (folder.unsynced.at(-1) !== change) folder.unsynced.push(change);
    touch(folder, now, true);
    inode?.places.push({ folder, name });
    for (const each of [inode, old]) {
      if (!each) continue;
      touch(each, now, false);
      for (const [path] of subtree(pathOf(edit), each)) changed.add(path);
    }
    if (!old) continue;
    old.places = old.places.filter((place) => place.folder !== folder || place.name !== name);
    freeIfUnused(state, old);
    if (old.places.length > 0) continue;
    folder.retained += old.kind === 'folder' ? old.retained : sizeOf(old);
  }
  for (const { folder } of change) if (folder.retained > MAX_RETAINED) sync(folder);
  return { changed: [...changed] };
}

/** Where a new link may go. */
function vacancy(state: State, path: string): Found {
  const found = locate(state, path, 'keep');
  if (found.inode) fail('EEXIST');
  return found.slash ? fail('ENOENT') : found;
}

function isWithin(folder: Folder | undefined, outer: Inode | undefined): boolean {
  while (folder && folder !== outer) folder = parentOf(folder);
  return folder !== undefined;
}

export function mkdir(caller: Caller, { path, mode, mayExist }: CallOf<'mkdir'>): Success {
  const { folder, name, inode } = locate(caller.state, path, 'keep');
  if (inode) {
    const isFolder = mayExist && existing(locate(caller.state, path, 'follow')).kind === 'folder';
    return isFolder ? { result: false, changed: [] } : fail('EEXIST');
  }
  const made = newFolder(nextInode(caller, mode));
  return { result: true, ...alter(caller, [{ folder, name, inode: made }]) };
}

export function symlink(caller: Caller, { path, target }: CallOf<'symlink'>): Success {
  checkPath(target);
  const { folder, name } = vacancy(caller.state, path);
  const inode: Inode = { ...nextInode(caller, 0), mode: 0o777, kind: 'link', target };
  return alter(caller, [{ folder, name, inode }]);
}

export function link(caller: Caller, { path, to }: CallOf<'link'>): Success {
  const inode = existing(locate(caller.state, path, 'slash'));
  const { folder, name } = vacancy(caller.state, to);
  if (inode.kind === 'folder') fail('EPERM');
  return alter(caller, [{ folder, name, inode }]);
}

export function unlink(caller: Caller, { path }: CallOf<'unlink'>): Success {
  const found = locate(caller.state, path, 'keep');
  if (existing(found).kind === 'folder') fail('EISDIR');
  return alter(caller, [{ folder: found.folder, name: found.name }]);
}

export function rmdir(caller: Caller, { path }: CallOf<'rmdir'>): Success {
  const { folder, name, inode } = locate(caller.state, path, 'keep');
  if (isDots(name)) fail(name === '.' ? 'EINVAL' : 'ENOTEMPTY');
  if (inode?.kind !== 'folder') fail(inode ? 'ENOTDIR' : 'ENOENT');
  // The working folder stays where it is, as a mount point does.
  if (inode === caller.state.work) fail('EBUSY');
  if (inode.children.size > 0) fail('ENOTEMPTY');
  return alter(caller, [{ folder, name }]);
}

export function rename(caller: Caller, call: CallOf<'rename'>): Success {
  const { state } = caller;
  const from = locate(state, call.path, 'keep');
  const to = locate(state, call.to, 'keep');
  if (isDots(from.name) || isDots(to.name)) fail('EBUSY');
  const inode = existing({ ...from, slash: from.slash || to.slash });
  const old = to.inode;
  if (isWithin(to.folder, inode)) fail('EINVAL');
  if (isWithin(from.folder, old)) fail('ENOTEMPTY');
  if (old === inode) return { changed: [] };
  if (old?.kind === 'folder' && inode.kind !== 'folder') fail('EISDIR');
  if (old && old.kind !== 'folder' && inode.kind === 'folder') fail('ENOTDIR');
  if (inode === state.work || old === state.work) fail('EBUSY');
  if (old?.kind === 'folder' && old.children.size > 0) fail('ENOTEMPTY');
  // The new name comes first, so that the inode is never without one.
  return alter(caller, [
    { folder: to.folder, name: to.name, inode },
    { folder: from.folder, name: from.name },
  ]);
}
