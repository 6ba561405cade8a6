// The folders from which a program imports its own modules.

import { dirname, join } from 'pathe';

/** Beside the file that is run, this lists more folders to import from, one a line. */
export function pathFileOf(entry: string): string {
  return join(dirname(entry), 'stepboard.pth');
}

/** The lines of a `.pth` file that name folders. */
export function foldersIn(text: string): string[] {
  const lines = text.split(/[\r\n]/).map((line) => line.trim());
  return lines.filter((line) => line && !/^(#|import\s)/.test(line));
}

/** `listed` is the text of the entry's file of folders. */
export function rootsOf(entry: string, listed = ''): string[] {
  return ['.', ...foldersIn(listed)].map((line) => join(dirname(entry), line));
}
