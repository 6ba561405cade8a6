// The built-in modules as a sandbox has them. Its bundle uses this in place of compile/builtins.ts.
// It holds what each module imports and exports, and the code comes in files when it is needed.

import { neededBy, tables } from 'virtual:builtin-tables';
import type { CompiledModule } from './compile/compile.ts';

/** Gives the text of the file with that number. */
export type Download = (file: number) => Promise<string>;

const codes = new Map<string, string>();
const lacking = new Set(neededBy.keys());
const NO_CODE = `(() => { throw new Error('This built-in module was not downloaded.'); })()`;

export function builtinModule(path: string): CompiledModule | undefined {
  const table = tables.get(path);
  return table && { ...JSON.parse(table), code: codes.get(path) ?? NO_CODE };
}

/** The files that have yet to come for those modules and all that they import. Default: for all. */
export function filesLackedBy(paths?: string[]): number[] {
  return [...lacking].filter((file) => paths?.some((one) => neededBy[file].includes(one)) ?? true);
}

export async function addFiles(files: number[], download: Download): Promise<void> {
  async function add(file: number): Promise<void> {
    const entries: [path: string, code: string][] = JSON.parse(await download(file));
    for (const [path, code] of entries) codes.set(path, code);
    lacking.delete(file);
  }
  await Promise.all(files.map(add));
}
