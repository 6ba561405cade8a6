// The calls that add, move and remove names. memfs makes them, after the checks that it lacks.

import { LIMITS } from '../../trace/limits.ts';
import type { CallOf, Success } from './calls.ts';
import { fail } from './errors.ts';
import { inodeAt, isDots } from './inode.ts';
import type { Change, Inode } from './inode.ts';
import { checkPath, existing, locate, relative, subtree } from './paths.ts';
import type { Found } from './paths.ts';
import { sync } from './sync.ts';
import type { Caller, Store } from './volume.ts';

const UMASK = 0o022;
const INODES_PER_PROCESS = 10_000_000;
/** Like a kernel that is short of memory, a folder that holds on to more syncs itself. */
const MAX_RETAINED = 4 * LIMITS.disk;

export function masked(mode: number): number {
  return mode & 0o7777 & ~UMASK;
}

/** A file's space comes back once it has no name and nobody has it open. */
export function freeIfUnused(store: Store, inode: Inode): void {
  if (inode.links.length === 0 && inode.opened === 0) store.used -= inode.getSize();
}

/** Each process numbers its own inodes, so the numbers do not depend on the schedule. */
function christen({ store, process, now }: Caller, inode: Inode): void {
  const count = (store.made.get(process) ?? 0) + 1;
  store.made.set(process, count);
  inode.ino = (process + 2) * INODES_PER_PROCESS + count;
  inode.times = { atimeMs: now, mtimeMs: now, ctimeMs: now, birthtimeMs: now };
}

/** Notes what memfs has just done to these names, as one unsynced change in their folders. */
export function noteChange(caller: Caller, ...places: Found[]): Success {
  const { store, now } = caller;
  const change: Change = [];
  const changed = new Set<string>();
  for (const { folder: parent, name, inode: old, plain } of places) {
    const folder = inodeAt(parent);
    const link = parent.children.get(name);
    const inode = link && inodeAt(link);
    change.push({ folder, name, inode });
    if (folder.unsynced.at(-1) !== change) folder.unsynced.push(change);
    folder.stamp(now, true);
    if (inode?.ino === 0) christen(caller, inode);
    if (link && !inode?.links.includes(link)) inode?.links.push(link);
    for (const each of [inode, old]) {
      if (!each) continue;
      each.stamp(now, false);
      for (const path of subtree(relative(plain), each)) changed.add(path);
    }
    if (!old) continue;
    old.links = old.links.filter((each) => each.parent?.children.get(each.name) === each);
    freeIfUnused(store, old);
    if (old.links.length === 0) folder.retained += old.retained + old.getSize();
  }
  for (const { folder } of change) if (folder.retained > MAX_RETAINED) sync(folder);
  return { changed: [...changed] };
}

/** Where a new link may go. */
function vacancy(store: Store, path: string): Found {
  const found = locate(store, path, 'keep');
  if (found.inode) fail('EEXIST');
  return found.slash ? fail('ENOENT') : found;
}

export function mkdir(caller: Caller, { path, mode, mayExist }: CallOf<'mkdir'>): Success {
  const { store } = caller;
  const found = locate(store, path, 'keep');
  if (found.inode && mayExist && existing(locate(store, path, 'follow')).isDirectory()) {
    return { result: false, changed: [] };
  }
  store.volume.mkdirSync(found.plain, masked(mode));
  return { result: true, ...noteChange(caller, found) };
}

export function symlink(caller: Caller, { path, target }: CallOf<'symlink'>): Success {
  checkPath(target);
  const found = vacancy(caller.store, path);
  caller.store.volume.symlinkSync(target, found.plain);
  return noteChange(caller, found);
}

export function link(caller: Caller, call: CallOf<'link'>): Success {
  const from = locate(caller.store, call.path, 'slash');
  const inode = existing(from);
  const to = vacancy(caller.store, call.to);
  if (inode.isDirectory()) fail('EPERM');
  caller.store.volume.linkSync(from.plain, to.plain);
  return noteChange(caller, to);
}

export function unlink(caller: Caller, { path }: CallOf<'unlink'>): Success {
  const found = locate(caller.store, path, 'keep');
  if (existing(found).isDirectory()) fail('EISDIR');
  caller.store.volume.unlinkSync(found.plain);
  return noteChange(caller, found);
}

export function rmdir(caller: Caller, { path }: CallOf<'rmdir'>): Success {
  const { store } = caller;
  const found = locate(store, path, 'keep');
  if (isDots(found.name)) fail(found.name === '.' ? 'EINVAL' : 'ENOTEMPTY');
  // The working folder stays where it is, as a mount point does.
  if (found.plain === store.work.getPath()) fail('EBUSY');
  store.volume.rmdirSync(found.plain);
  return noteChange(caller, found);
}

export function rename(caller: Caller, call: CallOf<'rename'>): Success {
  const { store } = caller;
  const from = locate(store, call.path, 'keep');
  const to = locate(store, call.to, 'keep');
  if (isDots(from.name) || isDots(to.name)) fail('EBUSY');
  if (!from.inode) fail('ENOENT');
  if (to.plain.startsWith(`${from.plain}/`)) fail('EINVAL');
  if (from.plain.startsWith(`${to.plain}/`)) fail('ENOTEMPTY');
  const inode = existing({ ...from, slash: from.slash || to.slash });
  if (to.inode === inode) return { changed: [] };
  if (to.inode?.isDirectory() && !inode.isDirectory()) fail('EISDIR');
  if ([from.plain, to.plain].includes(store.work.getPath())) fail('EBUSY');
  // memfs would put anything over anything. Removing the target first brings Linux's refusals.
  if (to.inode) store.volume[inode.isDirectory() ? 'rmdirSync' : 'unlinkSync'](to.plain);
  store.volume.renameSync(from.plain, to.plain);
  return noteChange(caller, to, from);
}
