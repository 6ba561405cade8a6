// The folder that an agent works in, and the paths that it may use.

import { lstat, realpath } from 'node:fs/promises';
import {
  basename,
  dirname,
  isAbsolute,
  join,
  relative,
  resolve,
  sep,
} from 'node:path';
import { hasCode, ignore, quote } from '../tasks/errors.ts';

export const MAIN = 'main.js';
export const EXPECTED = 'expected.txt';

export interface Folders {
  workspace: string;
  /** The board's folder. It may lie inside the workspace. */
  store: string;
}

export async function readablePath(
  folders: Folders,
  path: string,
): Promise<string> {
  const workspace = await followLinks(resolve(folders.workspace));
  const store = await followLinks(resolve(folders.store));
  const file = await followLinks(resolve(workspace, path));
  if (!isInside(workspace, file)) {
    throw new Error(`${quote(path)} is outside the workspace.`);
  }
  if (mayBeInside(store, file)) {
    throw new Error(`${quote(path)} is in the store. Use a task tool.`);
  }
  return file;
}

/** Whoever could write the expected output could pass any run. */
export async function writablePath(
  folders: Folders,
  path: string,
): Promise<string> {
  const file = await readablePath(folders, path);
  const expected = resolve(folders.workspace, EXPECTED);
  if (mayBeInside(await followLinks(expected), file)) {
    throw new Error(`Only a person may change ${EXPECTED}.`);
  }
  return file;
}

/** Where a path really leads, even if its end does not exist yet. */
async function followLinks(path: string): Promise<string> {
  try {
    return await realpath(path);
  } catch (error) {
    const isRoot = dirname(path) === path;
    if (isRoot || !hasCode(error, 'ENOENT')) throw error;
  }
  const stats = await lstat(path).catch(ignore);
  if (stats) throw new Error(`${basename(path)} is a broken link.`);
  return join(await followLinks(dirname(path)), basename(path));
}

function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

/** On many disks, names that differ only in case are one name. */
function mayBeInside(folder: string, path: string): boolean {
  return isInside(folder.toLowerCase(), path.toLowerCase());
}
