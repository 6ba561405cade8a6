// Chooses the runtime for files of the real disk. Each language is loaded only if a file needs it.

import type { Runtime } from '../machine/runtime.ts';
import { isPython } from '../python/files.ts';

async function runtimeOfOneLanguage(folder: string, entries: string[]): Promise<Runtime> {
  const { runtimeOfFiles } = isPython(entries[0])
    ? await import('../python/from-disk.ts')
    : await import('../javascript/from-disk.ts');
  return runtimeOfFiles(folder, entries);
}

/**
 * The first entry is the one whose steps are recorded. The others, which are a setup, a recovery
 * or a rule, can be in another language.
 */
export async function runtimeOfFiles(folder: string, entries: string[]): Promise<Runtime> {
  const isForeign = (file: string): boolean => isPython(file) !== isPython(entries[0]);
  const foreign = entries.filter(isForeign);
  const main = await runtimeOfOneLanguage(
    folder,
    entries.filter((file) => !isForeign(file)),
  );
  if (foreign.length === 0) return main;
  const other = await runtimeOfOneLanguage(folder, foreign);
  const ownerOf = (file: string): Runtime => (isForeign(file) ? other : main);
  return {
    has: (file) => ownerOf(file).has(file),
    fileOf: (identity) => ownerOf(identity.file).fileOf(identity),
    start: (identity, options) => ownerOf(identity.file).start(identity, options),
    tables: main.tables,
    importDefault: (file, heartbeat) => ownerOf(file).importDefault(file, heartbeat),
  };
}
