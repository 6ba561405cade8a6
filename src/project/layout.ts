// Finds the project that a command's files belong to, and where its parts lie on the simulated disk.

import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, isAbsolute, join, relative, resolve } from 'pathe';

/** All are real paths. */
export interface Layout {
  /** What `/work` stands for. Nothing in it is on the disk but `root` and `named`. */
  top: string;
  root: string;
  cwd: string;
  /** Files and folders that are on the disk because the user named them. */
  named: string[];
}

const MARKS = ['package.json', 'pyproject.toml', 'setup.py', 'requirements.txt', '.venv', '.git'];

export function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return !/^\.\.(\/|$)/.test(way) && !isAbsolute(way);
}

function commonFolder([first, ...others]: string[]): string {
  let folder = resolve(first);
  const holdsAll = (): boolean => others.every((path) => isInside(folder, path));
  while (!holdsAll() && dirname(folder) !== folder) folder = dirname(folder);
  return folder;
}

export function folderOfAll(files: string[]): string {
  return commonFolder(files.map((file) => dirname(file)));
}

/** The home folder, and those above it, hold much that is no part of any project. */
function isTooWide(folder: string): boolean {
  return dirname(folder) === folder || isInside(folder, homedir());
}

function markedFrom(folder: string): string | undefined {
  if (isTooWide(folder)) return undefined;
  return MARKS.some((name) => existsSync(join(folder, name)))
    ? folder
    : markedFrom(dirname(folder));
}

function isWorkspace(folder: string): boolean {
  const manifest = join(folder, 'package.json');
  if (existsSync(join(folder, 'pnpm-workspace.yaml'))) return true;
  return existsSync(manifest) && /"workspaces"\s*:/.test(readFileSync(manifest, 'utf8'));
}

/** The packages of a workspace use each other's files, so together they are one project. */
function workspaceFrom(folder: string): string | undefined {
  if (isTooWide(folder)) return undefined;
  return isWorkspace(folder) ? folder : workspaceFrom(dirname(folder));
}

function rootOf(files: string[], cwd: string): string {
  const own = folderOfAll(files);
  const marked = markedFrom(commonFolder([own, cwd])) ?? markedFrom(own);
  if (marked) return workspaceFrom(marked) ?? marked;
  return isInside(cwd, own) && !isTooWide(cwd) ? cwd : own;
}

/** `files` are the real paths of the programs. `include` is as the user wrote it. */
export function layoutOf(files: string[], include: string[] = [], from = '.'): Layout {
  const here = resolve(realpathSync(from));
  const root = rootOf(files, here);
  // From somewhere else altogether, the program runs as if from its project's folder.
  const cwd = isInside(root, here) || isInside(here, root) ? here : root;
  const included = include.map((given) => {
    const path = resolve(here, given);
    if (given === '' || !existsSync(path)) throw new Error(`Cannot find ${given} to include.`);
    // The program may reach it through a link out of the project, which then stands for a folder.
    const folder = realpathSync(dirname(path));
    return isInside(root, folder) ? join(folder, basename(path)) : path;
  });
  const top = commonFolder([root, cwd, ...included]);
  return { top, root, cwd, named: [...files.map((file) => resolve(file)), ...included] };
}
