// Finds a program's modules on the real disk, and the packages that are installed for it.

import { readdirSync, readFileSync, statSync, type Stats } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import type { Listing } from '../machine/disk/calls.ts';
import type { Files } from './files.ts';
import type { Packages } from './program.ts';
import { foldersIn } from './search-path.ts';

function statOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    // As for Python's importer, what cannot be reached is not there.
    return undefined;
  }
}

export function realFiles(top: string): Files {
  return {
    read: (path) =>
      statOf(resolve(top, path))?.isFile() ? readFileSync(resolve(top, path)) : undefined,
    list(path) {
      const folder = resolve(top, path);
      if (!statOf(folder)?.isDirectory()) return undefined;
      return readdirSync(folder, { withFileTypes: true }).map((entry): Listing[number] => {
        const found = entry.isSymbolicLink() ? statOf(join(folder, entry.name)) : entry;
        return [entry.name, found?.isDirectory() ? 'folder' : 'file'];
      });
    },
  };
}

function sitePackagesOf(environment: string): string | undefined {
  const versions = realFiles(environment).list('lib') ?? [];
  return [
    ...versions.map(([name]) => join('lib', name)).filter((path) => /python3\.\d+$/.test(path)),
    'Lib',
  ]
    .map((path) => resolve(environment, path, 'site-packages'))
    .find((path) => statOf(path)?.isDirectory());
}

/** Of the nearest `.venv` from the entry up to the top folder, or else of the active environment. */
export function sitePackagesFor(top: string, entry: string): string | undefined {
  const folders = [dirname(entry)];
  while (folders.at(-1) !== dirname(folders.at(-1)!)) folders.push(dirname(folders.at(-1)!));
  const { VIRTUAL_ENV, CONDA_PREFIX } = process.env;
  return [...folders.map((path) => resolve(top, path, '.venv')), VIRTUAL_ENV, CONDA_PREFIX]
    .map((environment) => environment && sitePackagesOf(environment))
    .find(Boolean);
}

export function packagesFor(top: string, entry: string): Packages | undefined {
  const site = sitePackagesFor(top, entry);
  if (!site) return undefined;
  const roots = readdirSync(site)
    .filter((name) => name.endsWith('.pth'))
    .flatMap((name) => foldersIn(readFileSync(join(site, name), 'utf8')))
    .map((folder) => relative(top, resolve(site, folder)).replaceAll(sep, '/') || '.');
  return { ...realFiles(site), roots: roots.filter((path) => !/^\.[^/]/.test(path)) };
}
