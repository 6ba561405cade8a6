// Finds a program's file that the command line names.

import { realpathSync, statSync } from 'node:fs';
import { SOURCE_FILE } from '../javascript/from-disk.ts';

export function locate(file: string): string {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats) throw new Error(`Cannot find ${file}.`);
  if (!stats.isFile() || !SOURCE_FILE.test(file)) {
    throw new Error(`${file} is not a JavaScript or TypeScript file.`);
  }
  return realpathSync(file);
}
