// The files of a Python program, wherever they are kept.

import type { Listing } from '../machine/disk/calls.ts';

/** Paths are from the program's folder, which is `.`. */
export interface Files {
  /** Python decodes bytes as their first lines say. Text has been decoded already. */
  read(path: string): string | Uint8Array | undefined;
  /** Nothing if it is no folder. */
  list(folder: string): Listing | undefined;
}

/** Among a program's sources, installed packages lie in this folder. */
export const PACKAGES_FOLDER = 'site-packages';

export function isPython(path: string): boolean {
  return path.endsWith('.py');
}

/** `sources` are by path. */
export function hasPython(sources: object): boolean {
  return Object.keys(sources).some(isPython);
}

export function filesOf(sources: Record<string, string | Uint8Array>): Files {
  const contents = new Map(Object.entries(sources));
  return {
    read: (path) => contents.get(path),
    list(folder) {
      const start = folder === '.' ? '' : `${folder}/`;
      const inside = [...contents.keys()].filter((path) => path.startsWith(start));
      const kinds = new Map<string, 'file' | 'folder'>();
      for (const path of inside) {
        const [name, more] = path.slice(start.length).split('/');
        kinds.set(name, more === undefined ? 'file' : 'folder');
      }
      return kinds.size > 0 ? [...kinds] : undefined;
    },
  };
}
