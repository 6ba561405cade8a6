// Chooses the runtime for files of the real disk. Each language is loaded only if a file needs it.

import type { ProcessSteps, Runtime } from '../machine/runtime.ts';
import type { RealProject } from '../project/real-project.ts';
import { isPython } from '../python/files.ts';

async function runtimeOfOneLanguage(project: RealProject, entries: string[]): Promise<Runtime> {
  return isPython(entries[0])
    ? (await import('../python/from-disk.ts')).runtimeOfFiles(project.top, entries)
    : (await import('../javascript/from-disk.ts')).runtimeOfFiles(project.top, entries, project);
}

/** The same steps, where so many sites come before theirs. */
function after(sites: number, steps: ProcessSteps): ProcessSteps {
  const moved = (site: number): number => site + sites;
  return { ...steps, site: steps.site.map(moved), callSite: steps.callSite.map(moved) };
}

/** The entries can be in two languages. Then the second's values cannot be captured. */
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
    start(identity, options) {
      const runner = ownerOf(identity.file).start(identity, options);
      if (!isForeign(identity.file)) return runner;
      return { ...runner, recorded: () => after(main.tables().sites.length, runner.recorded()) };
    },
    tables() {
      const [first, second] = [main.tables(), other.tables()];
      const sites = second.sites.map((site) => ({ ...site, fn: site.fn + first.functions.length }));
      return {
        functions: [...first.functions, ...second.functions],
        sites: [...first.sites, ...sites],
      };
    },
    unvaried: main.unvaried ?? other.unvaried,
    importDefault: (file, heartbeat) => ownerOf(file).importDefault(file, heartbeat),
  };
}
