// The calls that add, move and remove names, with Linux's refusals.

import { amended } from '../amended.ts';
import { listResource, nameResource } from './account.ts';
import type { CallOf, Success } from './calls.ts';
import { fail } from './errors.ts';
import { addInode, freeIfUnused, newFolder, newLink } from './inodes.ts';
import { nextInodeNumber, weightOfInode } from './inodes.ts';
import { checkPath, existing, isDots, isWithin, locate, pathAt, subtree } from './paths.ts';
import type { Found } from './paths.ts';
import { folderAt, inodeAt, itemsOf, logged, update } from './state.ts';
import type { Caller, Inode, NameChange, NameEdit, Slot, State } from './state.ts';
import { MAX_UNSYNCED, sync } from './sync.ts';
import { editName, listOf, NO_INODE } from './versions.ts';

function editAt({ folder, name, inode }: Found, after: Inode | undefined): NameEdit {
  return { folder, name, before: inode?.ino ?? NO_INODE, after: after?.ino ?? NO_INODE };
}

function setSlots({ state }: Caller, inode: Inode, slots: Slot[]): void {
  update(state, inode, { slots });
  state.account.date(inode.ino, 'changed');
}

function applyEdit(caller: Caller, { folder: ino, name, before, after }: NameEdit): void {
  const { state } = caller;
  const old = state.inodes.get(before);
  const next = state.inodes.get(after);
  const folder = folderAt(state, ino);
  update(state, folder, {
    names: editName(folder.names, name, before, after),
    subfolders:
      folder.subfolders + Number(next?.kind === 'folder') - Number(old?.kind === 'folder'),
  });
  const { account } = state;
  account.date(ino, 'modified');
  account.note('adds', listResource(ino));
  account.note('writes', nameResource(ino, name, before !== NO_INODE));
  account.note('makes', nameResource(ino, name, after !== NO_INODE));
  const isElsewhere = (slot: Slot): boolean => slot.folder !== ino || slot.name !== name;
  if (old) setSlots(caller, old, old.slots.filter(isElsewhere));
  if (next) setSlots(caller, next, [...next.slots, { folder: ino, name }]);
}

/** The renames that took names out of a folder. Removing it without them would lose their files. */
function movesOutOf(inode: Inode | undefined): NameChange[] {
  if (inode?.kind !== 'folder') return [];
  return itemsOf(inode.unsynced).filter(({ edits }) => edits.at(-1)!.folder !== inode.ino);
}

/** A folder of the project moves or goes with all that is in it. */
function attachWhole(state: State, ino: number): void {
  state.lower?.attach(state, ino);
  const row = state.inodes.get(ino);
  if (!state.lower || row?.kind !== 'folder') return;
  const inside = state.lower.children(state, ino).map((child) => child.ino);
  for (const child of [...inside, ...listOf(row.names).map(([, own]) => own)]) {
    attachWhole(state, child);
  }
}

/** Makes the edits, as one unsynced change in their folders. */
function change(caller: Caller, ...edits: NameEdit[]): Success {
  const { state } = caller;
  for (const { folder, before, after } of edits) {
    state.lower?.attach(state, folder);
    for (const ino of [before, after]) attachWhole(state, ino);
  }
  const target = edits.at(-1)!;
  const replaced = state.inodes.get(target.before);
  const placed = state.inodes.get(target.after);
  const source = edits[0];
  const folders =
    source.folder === target.folder ? [target.folder] : [source.folder, target.folder];
  const made: NameChange = { order: ++state.changes, edits, needs: movesOutOf(replaced) };
  if (folders.length > 1 && placed?.kind === 'folder') {
    // Out of order, two such moves could put a folder inside itself.
    if (state.lastFolderMove) made.needs.push(state.lastFolderMove);
    state.lastFolderMove = made;
  }
  const changed: string[] = [];
  for (const edit of edits.toReversed()) {
    for (const [path] of subtree(state, pathAt(state, edit), (placed ?? replaced)!))
      changed.push(path);
  }
  for (const edit of edits) applyEdit(caller, edit);
  if (replaced) freeIfUnused(state, inodeAt(state, replaced.ino));
  const retained = replaced?.slots.length === 1 ? weightOfInode(replaced) : 0;
  for (const ino of folders) {
    const folder = folderAt(state, ino);
    const unsynced = logged(folder.unsynced, made, retained);
    update(state, folder, { unsynced });
  }
  for (const ino of folders) {
    const folder = folderAt(state, ino);
    if (folder.unsynced && folder.unsynced.weight > MAX_UNSYNCED) sync(state, folder);
  }
  return { changed };
}

/** Gives a new inode its first name. */
export function create(caller: Caller, at: Found, inode: Inode): Success {
  addInode(caller.state, inode);
  return change(caller, editAt(at, inode));
}

/** Where a new link may go. */
function vacancy(state: State, path: string): Found {
  const found = locate(state, path, 'keep');
  if (found.inode) fail('EEXIST');
  return found.slash ? fail('ENOENT') : found;
}

function checkEmptyFolder(state: State, inode: Inode): void {
  if (inode.kind !== 'folder') fail('ENOTDIR');
  state.account.note('reads', listResource(inode.ino));
  if (inode.names.size > 0 || state.lower?.children(state, inode.ino).length) fail('ENOTEMPTY');
}

export function mkdir(caller: Caller, { path, mode, mayExist }: CallOf<'mkdir'>): Success {
  const { state } = caller;
  const found = locate(state, path, 'keep');
  if (found.inode) {
    const accepted = mayExist && existing(locate(state, path, 'follow')).kind === 'folder';
    return accepted ? { result: false, changed: [] } : fail('EEXIST');
  }
  return { result: true, ...create(caller, found, newFolder(nextInodeNumber(state, found), mode)) };
}

export function symlink(caller: Caller, { path, target }: CallOf<'symlink'>): Success {
  checkPath(target);
  const found = vacancy(caller.state, path);
  return create(caller, found, newLink(nextInodeNumber(caller.state, found), target));
}

export function link(caller: Caller, call: CallOf<'link'>): Success {
  const inode = existing(locate(caller.state, call.path, 'slash'));
  const to = vacancy(caller.state, call.to);
  if (inode.kind === 'folder') fail('EPERM');
  return change(caller, editAt(to, inode));
}

export function unlink(caller: Caller, { path }: CallOf<'unlink'>): Success {
  const found = locate(caller.state, path, 'keep');
  if (existing(found).kind === 'folder') fail('EISDIR');
  return change(caller, editAt(found, undefined));
}

export function rmdir(caller: Caller, { path }: CallOf<'rmdir'>): Success {
  const found = locate(caller.state, path, 'keep');
  if (isDots(found.name)) fail(found.name === '.' ? 'EINVAL' : 'ENOTEMPTY');
  const inode = existing(found);
  // The working folder stays where it is, as a mount point does.
  if (inode.ino === caller.state.work) fail('EBUSY');
  checkEmptyFolder(caller.state, inode);
  return change(caller, editAt(found, undefined));
}

export function rename(caller: Caller, call: CallOf<'rename'>): Success {
  const { state } = caller;
  const from = locate(state, call.path, 'keep');
  const to = locate(state, call.to, 'keep');
  if (isDots(from.name) || isDots(to.name)) fail('EBUSY');
  const inode = existing(amended(from, { slash: from.slash || to.slash }));
  if (isWithin(state, to.folder, inode.ino)) fail('EINVAL');
  if (to.inode && isWithin(state, from.folder, to.inode.ino)) fail('ENOTEMPTY');
  if (to.inode === inode) return { changed: [] };
  if (to.inode?.kind === 'folder' && inode.kind !== 'folder') fail('EISDIR');
  if (inode.ino === state.work || to.inode?.ino === state.work) fail('EBUSY');
  if (to.inode && inode.kind === 'folder') checkEmptyFolder(state, to.inode);
  return change(caller, editAt(from, undefined), editAt(to, inode));
}
