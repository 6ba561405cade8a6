// Chooses the runtime for files of the real disk. Each language is loaded only if a file needs it.

import type { Runtime } from '../machine/runtime.ts';
import type { RealProject } from '../project/real-project.ts';
import { isPython } from '../python/files.ts';

async function runtimeOfOneLanguage(
  { top, mount }: RealProject,
  entries: string[],
): Promise<Runtime> {
  return isPython(entries[0])
    ? (await import('../python/from-disk.ts')).runtimeOfFiles(top, entries)
    : (await import('../javascript/from-disk.ts')).runtimeOfFiles(top, entries, mount);
}

/**
 * The first entry is the one whose steps are recorded. The others, which are a setup, a recovery
 * or a rule, can be in another language.
 */
export async function runtimeOfFiles(project: RealProject, entries: string[]): Promise<Runtime> {
  const isForeign = (file: string): boolean => isPython(file) !== isPython(entries[0]);
  const foreign = entries.filter(isForeign);
  const main = await runtimeOfOneLanguage(
    project,
    entries.filter((file) => !isForeign(file)),
  );
  if (foreign.length === 0) return main;
  const other = await runtimeOfOneLanguage(project, foreign);
  const ownerOf = (file: string): Runtime => (isForeign(file) ? other : main);
  return {
    has: (file) => ownerOf(file).has(file),
    fileOf: (identity) => ownerOf(identity.file).fileOf(identity),
    start: (identity, options) => ownerOf(identity.file).start(identity, options),
    tables: main.tables,
    importDefault: (file, heartbeat) => ownerOf(file).importDefault(file, heartbeat),
  };
}
