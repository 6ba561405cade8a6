// What the compiler needs to know of package.json files and node_modules folders.

import { notFound } from '../modules/specifiers.ts';
import type { Format, Missing, ModuleInfo, ModuleRequest } from '../program.ts';

export interface Packages {
  /** A path, or `node:` and the name of a built-in module. */
  resolve(specifier: string, from: string, by: ModuleRequest['by']): string | Missing;
  about(path: string): { type?: Format } & Pick<ModuleInfo, 'package' | 'isOpen' | 'isLoose'>;
  /** Whether this is a data file that the program's project keeps private. */
  withholds?(path: string): boolean;
  /** The paths that tsconfig.json lets a bare specifier stand for. */
  aliasesOf?(specifier: string, from: string): string[];
  /** What an ES module may import from this CommonJS file. Nothing if that is not known. */
  namesShownBy?(path: string): string[] | undefined;
}

export const NO_PACKAGES: Packages = {
  resolve: (specifier, _, by) => notFound(specifier, by),
  about: () => ({}),
};

export function isPackagePath(path: string): boolean {
  return path.startsWith('node_modules/');
}
