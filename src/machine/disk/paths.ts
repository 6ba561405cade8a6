// From a path to a name in a folder, and back. memfs walks to the folder; what the last name
// means differs from call to call in Linux, and is settled here.

import { Buffer } from 'node:buffer';
import { posix } from 'node:path';
import { WORKING_FOLDER } from './calls.ts';
import { fail } from './errors.ts';
import { childrenOf, inodeAt, isDots } from './inode.ts';
import type { Inode } from './inode.ts';
import type { Link } from './memfs.ts';
import { stepsOf } from './volume.ts';
import type { Store } from './volume.ts';

const MAX_LINKS = 40;
const MAX_NAME = 255;
const MAX_PATH = 4095;
/** Some part of the path is empty, `.` or `..`. */
const UNTIDY = /(^|\/)\.{0,2}(\/|$)/;

/** Where a path leads. `name` is its last part, which can be `.` or `..`. */
export interface Found {
  folder: Link;
  name: string;
  inode?: Inode;
  /** The same place with no dots, links or final slash: a path that memfs reads as Linux does. */
  plain: string;
  /** The path ends in a slash, so it must mean a folder. */
  slash: boolean;
}

/**
 * What to do with a symbolic link in the last part: `keep` it, `follow` it, follow it only before
 * a final `slash`, or follow it in order to `create` its target.
 */
type LastLink = 'keep' | 'follow' | 'slash' | 'create';

function checkLength(text: string, bytes: number): void {
  if (text.length * 3 > bytes && Buffer.byteLength(text) > bytes) fail('ENAMETOOLONG');
}

export function checkPath(path: string): void {
  if (path === '') fail('ENOENT');
  checkLength(path, MAX_PATH);
}

/** Fails unless every part but the last leads to a folder. */
export function locate(store: Store, path: string, last: LastLink): Found {
  checkPath(path);
  const budget = { hops: 0 };
  let folder = store.work;
  let slash = false;
  for (;;) {
    slash ||= path.endsWith('/');
    const steps = path[0] === '/' ? stepsOf(path) : folder.steps.slice(1).concat(stepsOf(path));
    const name = steps.pop() ?? '.';
    steps.push('.');
    const walked = store.walk(steps, true, true, false, undefined, budget);
    if (!walked.ok) {
      for (const step of steps) checkLength(step, MAX_NAME);
      fail(walked.err.code);
    }
    folder = walked.value!;
    if (slash && last === 'create' && !isDots(name)) fail('EISDIR');
    checkLength(name, MAX_NAME);
    const link = folder.children.get(name);
    const inode = link && inodeAt(link);
    if (!inode?.isSymlink() || last === 'keep' || (last === 'slash' && !slash)) {
      const plain = link ? link.getPath() || '/' : `${folder.getPath()}/${name}`;
      return { folder, name, inode, plain, slash };
    }
    if (++budget.hops > MAX_LINKS) fail('ELOOP');
    path = inode.target;
  }
}

/** Fails unless there is something, and a folder if the path asks for one. */
export function existing({ inode, slash }: Found): Inode {
  if (!inode) fail('ENOENT');
  return slash && !inode.isDirectory() ? fail('ENOTDIR') : inode;
}

/** A tidy absolute path, from the working folder. */
export function relative(absolute: string): string {
  if (absolute.startsWith(`${WORKING_FOLDER}/`)) return absolute.slice(WORKING_FOLDER.length + 1);
  return posix.relative(WORKING_FOLDER, absolute || '/') || '.';
}

/** All its names, from the working folder and sorted. */
export function pathsOf({ links }: Inode): string[] {
  return links.map((link) => relative(link.getPath())).sort();
}

/** A path as a program wrote it, tidied and from the working folder, which is `.`. */
export function fromWorkingFolder(path: string): string {
  return UNTIDY.test(path) ? relative(posix.resolve(WORKING_FOLDER, path)) : path;
}

/** The path of a child, given that of its folder. Both are from the working folder. */
export function childPath(folder: string, name: string): string {
  if (folder === '..' && `/${name}` === WORKING_FOLDER) return '.';
  return folder === '.' ? name : `${folder}/${name}`;
}

/** The paths of an inode and of all that lies under it. */
export function subtree(path: string, inode: Inode): string[] {
  const all: [string, Inode][] = [[path, inode]];
  for (const [base, folder] of all) {
    for (const [name, child] of childrenOf(folder)) all.push([childPath(base, name), child]);
  }
  return all.map(([each]) => each);
}
