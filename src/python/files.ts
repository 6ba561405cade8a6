// The files of a Python program, wherever they are kept.

import { checkSize } from '../trace/source-size.ts';

/** Paths are from the program's folder, which is `.`. */
export interface Files {
  read(path: string): string | undefined;
  /** The names in a folder. None if it is no folder. */
  list(folder: string): string[];
}

/** Beside the file that is run, this lists more folders to import from, one a line. */
export const PATH_FILE = 'stepboard.pth';

export function isPython(path: string): boolean {
  return path.endsWith('.py');
}

/** `sources` are by path. */
export function hasPython(sources: object): boolean {
  return Object.keys(sources).some(isPython);
}

export function filesOf(sources: Record<string, string>): Files {
  const texts = new Map(Object.entries(sources));
  for (const [path, text] of texts) checkSize(path, new TextEncoder().encode(text).length);
  return {
    read: (path) => texts.get(path),
    list(folder) {
      const start = folder === '.' ? '' : `${folder}/`;
      const inside = [...texts.keys()].filter((path) => path.startsWith(start));
      return inside.map((path) => path.slice(start.length).split('/')[0]);
    },
  };
}
