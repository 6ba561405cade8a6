// From a path to an inode, one name at a time as Linux does it, and back.

import { Buffer } from 'node:buffer';
import { posix } from 'node:path';
import { WORKING_FOLDER } from './calls.ts';
import { fail } from './errors.ts';
import type { Folder, Inode, Place, State } from './state.ts';

const MAX_LINKS = 40;
const MAX_NAME = 255;
const MAX_PATH = 4095;

/** Where a path leads. `name` is its last part, which can be `.` or `..`. */
export interface Found extends Place {
  inode?: Inode;
  /** The path ends in a slash, so it must mean a folder. */
  slash: boolean;
}

/**
 * What to do with a symbolic link in the last part: `keep` it, `follow` it, follow it only before
 * a final `slash`, or follow it in order to `create` its target.
 */
type LastLink = 'keep' | 'follow' | 'slash' | 'create';

export function parentOf(folder: Folder): Folder | undefined {
  return folder.places[0]?.folder;
}

export function isDots(name: string): boolean {
  return name === '.' || name === '..';
}

function isLonger(text: string, bytes: number): boolean {
  return text.length * 3 > bytes && Buffer.byteLength(text) > bytes;
}

export function checkPath(path: string): void {
  if (path === '') fail('ENOENT');
  if (isLonger(path, MAX_PATH)) fail('ENAMETOOLONG');
}

function childOf(folder: Folder, name: string): Inode | undefined {
  if (isLonger(name, MAX_NAME)) fail('ENAMETOOLONG');
  if (name === '..') return parentOf(folder) ?? folder;
  return name === '.' ? folder : folder.children.get(name);
}

/** Fails unless every part but the last leads to a folder. */
export function locate(state: State, path: string, last: LastLink): Found {
  checkPath(path);
  let folder = state.work;
  let slash = false;
  let links = 0;
  const ahead: string[] = [];

  function enter(text: string): void {
    if (text[0] === '/') folder = state.root;
    if (ahead.length === 0) slash ||= text.endsWith('/');
    const names = text.split('/').filter(Boolean).reverse();
    ahead.push(...(names.length > 0 ? names : ['.']));
  }

  for (enter(path); ;) {
    const name = ahead.pop()!;
    const isLast = ahead.length === 0;
    if (isLast && slash && last === 'create' && !isDots(name)) fail('EISDIR');
    const inode = childOf(folder, name);
    const keep = isLast && (last === 'keep' || (last === 'slash' && !slash));
    if (inode?.kind === 'link' && !keep) {
      if (++links > MAX_LINKS) fail('ELOOP');
      enter(inode.target);
    } else if (isLast) {
      return { folder, name, inode, slash };
    } else {
      folder = inode?.kind === 'folder' ? inode : fail(inode ? 'ENOTDIR' : 'ENOENT');
    }
  }
}

/** Fails unless there is something, and a folder if the path asks for one. */
export function existing({ inode, slash }: Found): Inode {
  if (!inode) fail('ENOENT');
  return slash && inode.kind !== 'folder' ? fail('ENOTDIR') : inode;
}

export function absolutePath(place: Place | undefined): string {
  let path = '';
  for (; place; place = place.folder.places[0]) path = `/${place.name}${path}`;
  return path || '/';
}

function relative(absolute: string): string {
  if (absolute.startsWith(`${WORKING_FOLDER}/`)) return absolute.slice(WORKING_FOLDER.length + 1);
  return posix.relative(WORKING_FOLDER, absolute) || '.';
}

/** From the working folder. */
export function pathOf(place: Place | undefined): string {
  return relative(absolutePath(place));
}

/** A path as a program wrote it, tidied and from the working folder, which is `.`. */
export function fromWorkingFolder(path: string): string {
  return relative(posix.resolve(WORKING_FOLDER, path));
}

/** The path of a child, given that of its folder. Both are from the working folder. */
export function childPath(folder: string, name: string): string {
  if (folder === '..' && `/${name}` === WORKING_FOLDER) return '.';
  return folder === '.' ? name : `${folder}/${name}`;
}

/** An inode and all that lies under it, each with its path. */
export function subtree(path: string, inode: Inode): [string, Inode][] {
  const all: [string, Inode][] = [[path, inode]];
  for (const [base, folder] of all) {
    if (folder.kind !== 'folder') continue;
    for (const [name, child] of folder.children) all.push([childPath(base, name), child]);
  }
  return all;
}
