// Finds a program's file that the command line names.

import { realpathSync, statSync } from 'node:fs';

export function locate(file: string): string {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats) throw new Error(`Cannot find ${file}.`);
  if (!stats.isFile() || !/\.[cm]?[jt]s$/.test(file)) {
    throw new Error(`${file} is not a .ts, .js, .mjs or .cjs file.`);
  }
  return realpathSync(file);
}
