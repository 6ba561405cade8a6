// From a path to a name in a folder, as Linux walks it, and back.

import { Buffer } from 'node:buffer';
import { posix } from 'node:path';
import { nameResource, statusResource } from './account.ts';
import { WORKING_FOLDER } from './calls.ts';
import { fail } from './errors.ts';
import { folderAt, inodeAt, ROOT } from './state.ts';
import type { Folder, Inode, Slot, State } from './state.ts';
import { listOf } from './versions.ts';

const MAX_LINKS = 40;
const MAX_NAME = 255;
const MAX_PATH = 4095;
/** Some part of the path is empty, `.` or `..`. */
const UNTIDY = /(^|\/)\.{0,2}(\/|$)/;
/** `/`, from the working folder. */
export const ROOT_PATH = '..';

/** Where a path leads. `name` is its last part, which can be `.` or `..`. */
export interface Found extends Slot {
  inode?: Inode;
  /** The path ends in a slash, so it must mean a folder. */
  slash: boolean;
}

/**
 * What to do with a symbolic link in the last part: `keep` it, `follow` it, follow it only before
 * a final `slash`, or follow it in order to `create` its target.
 */
type LastLink = 'keep' | 'follow' | 'slash' | 'create';

export function isDots(name: string): boolean {
  return name === '.' || name === '..';
}

function checkLength(text: string, bytes: number): void {
  if (text.length * 3 > bytes && Buffer.byteLength(text) > bytes) fail('ENAMETOOLONG');
}

export function checkPath(path: string): void {
  if (path === '') fail('ENOENT');
  checkLength(path, MAX_PATH);
}

function childOf(state: State, folder: Folder, name: string): Inode | undefined {
  if (name === '.') return folder;
  if (name === '..') state.account.note('reads', statusResource(folder.ino));
  if (name === '..') return inodeAt(state, folder.slots[0]?.folder ?? ROOT);
  checkLength(name, MAX_NAME);
  const own = state.inodes.get(state.cache.find(folder.ino, folder.names, name));
  const child = own ?? state.lower?.child(state, folder.ino, name);
  state.account.note('reads', nameResource(folder.ino, name, child !== undefined));
  return child;
}

/** Fails unless every part but the last leads to a folder. */
export function locate(state: State, path: string, last: LastLink): Found {
  checkPath(path);
  let folder = folderAt(state, state.work);
  let slash = false;
  let links = 0;
  /** The parts that are still to be walked, the next one last. */
  const parts: string[] = [];

  function enter(text: string): void {
    if (text[0] === '/') folder = folderAt(state, ROOT);
    slash ||= parts.length === 0 && text.endsWith('/');
    for (const part of text.split('/').reverse()) if (part) parts.push(part);
  }

  for (enter(path); ;) {
    const name = parts.pop() ?? '.';
    const isLast = parts.length === 0;
    if (isLast && slash && last === 'create' && !isDots(name)) fail('EISDIR');
    const inode = childOf(state, folder, name);
    const keepsLink = isLast && (last === 'keep' || (last === 'slash' && !slash));
    if (inode?.kind === 'link' && !keepsLink) {
      if (++links > MAX_LINKS) fail('ELOOP');
      enter(inode.target);
    } else if (isLast) return { folder: folder.ino, name, inode, slash };
    else folder = inode?.kind === 'folder' ? inode : fail(inode ? 'ENOTDIR' : 'ENOENT');
  }
}

/** Fails unless there is something, and a folder if the path asks for one. */
export function existing({ inode, slash }: Found): Inode {
  if (!inode) fail('ENOENT');
  return slash && inode.kind !== 'folder' ? fail('ENOTDIR') : inode;
}

/** Is this folder that inode, or somewhere under it? */
export function isWithin(state: State, folder: number, ino: number): boolean {
  const [slot] = inodeAt(state, folder).slots;
  return folder === ino || (slot !== undefined && isWithin(state, slot.folder, ino));
}

/** The path of a child, given that of its folder. Both are from the working folder. */
export function childPath(folder: string, name: string): string {
  if (folder === ROOT_PATH && `/${name}` === WORKING_FOLDER) return '.';
  return folder === '.' ? name : `${folder}/${name}`;
}

/** From the working folder. */
export function pathAt(state: State, { folder, name }: Slot): string {
  const [above] = inodeAt(state, folder).slots;
  return childPath(above ? pathAt(state, above) : ROOT_PATH, name);
}

/** All the names that it has now, from the working folder and sorted. */
export function pathsOf(state: State, { slots }: Inode): string[] {
  return slots.map((slot) => pathAt(state, slot)).sort();
}

/** A path as a program wrote it, tidied and from the working folder, which is `.`. */
export function fromWorkingFolder(path: string): string {
  if (!UNTIDY.test(path)) return path;
  return posix.relative(WORKING_FOLDER, posix.resolve(WORKING_FOLDER, path)) || '.';
}

/** An inode and all that lies under it, each with its path. */
export function subtree(state: State, path: string, inode: Inode): [string, Inode][] {
  const all: [string, Inode][] = [[path, inode]];
  for (const [base, folder] of all) {
    if (folder.kind !== 'folder') continue;
    for (const [name, ino] of listOf(folder.names)) {
      all.push([childPath(base, name), inodeAt(state, ino)]);
    }
  }
  return all;
}
