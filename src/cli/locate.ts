// Finds a program's file that the command line names.

import { realpathSync, statSync } from 'node:fs';
import { languageOfFile } from '../lesson/file-kinds.ts';

export function locate(file: string): string {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats) throw new Error(`Cannot find ${file}.`);
  if (!stats.isFile() || !languageOfFile(file)) {
    throw new Error(`${file} is not a JavaScript, TypeScript or Python file.`);
  }
  return realpathSync(file);
}
