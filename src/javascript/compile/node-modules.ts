// Finds packages on the real disk by Node's own rules, and gives their files paths that say nothing
// of where they are installed.

import { existsSync, realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { createPathsMatcher, getTsconfig } from 'get-tsconfig';
import { moduleResolve } from 'import-meta-resolve';
import { basename, dirname, join, relative, resolve } from 'pathe';
import { isRelative, notFound } from '../modules/specifiers.ts';
import { noticeOf, type Notice } from '../notices.ts';
import type { Format, Missing, ModuleRequest } from '../program.ts';
import { packageFolderOf, readManifest, type Manifest } from './manifests.ts';
import { namesShownIn } from './commonjs-names.ts';
import type { Packages } from './packages.ts';

export interface InstalledPackages extends Packages {
  /** Where a path of the program is on the disk. */
  fileOf(path: string): string;
  /** The notices of the packages found so far. */
  licenses(): Notice[];
}

export interface PackageOptions {
  /** A file of the program's own. It may be part of an installed package itself. */
  entry: string;
  /** The folder from which the program's own files are named. Without it their paths are absolute. */
  base?: string;
  /** Whether the packages' steps are recorded. */
  isOpen?: boolean;
  project?: {
    /** Hears of each package's folder, in the program and on the disk. */
    mount(path: string, real: string): void;
    has(real: string): boolean;
  };
}

const TYPESCRIPT = /\.[cm]?ts$/;
const CONDITIONS = new Set(['node', 'import', 'module-sync']);
const INSTALL_ADVICE = '. Install it with npm';

export function installedPackages(options: PackageOptions): InstalledPackages {
  const { entry, base, isOpen, project } = options;
  const ownFolder = packageFolderOf(realpathSync(entry));
  /** Each package's folder on the disk, by its folder in the program. */
  const folders = new Map<string, string>();
  const manifests = new Map<string, Manifest | undefined>();
  const configs = new Map();

  function manifestIn(folder: string): Manifest | undefined {
    if (!manifests.has(folder)) manifests.set(folder, readManifest(folder));
    return manifests.get(folder);
  }

  function typeIn(folder: string): Format | undefined {
    if (basename(folder) === 'node_modules') return undefined;
    const manifest = manifestIn(folder);
    return manifest || dirname(folder) === folder ? manifest?.type : typeIn(dirname(folder));
  }

  function titleOf(folder: string): string {
    const { name = basename(folder), version = '' } = manifestIn(folder) ?? {};
    return `${name} ${version}`.trim();
  }

  function pathOf(file: string): string {
    const folder = packageFolderOf(file);
    if (!folder || folder === ownFolder) return base ? relative(base, file) : resolve(file);
    const plain = folder.slice(folder.lastIndexOf('/node_modules/') + 1);
    // One program can hold several copies of a package.
    const versioned = `${plain}@${manifestIn(folder)?.version}`;
    const name = [plain, versioned, `${versioned}-${folders.size}`];
    const known = [...folders].find(([, one]) => one === folder)?.[0];
    const chosen = known ?? name.find((one) => !folders.has(one))!;
    if (!known) project?.mount(chosen, folder);
    folders.set(chosen, folder);
    return join(chosen, relative(folder, file));
  }

  function packageAt(path: string): [name: string, folder: string] | undefined {
    return [...folders].find(([name]) => path.startsWith(`${name}/`));
  }

  function fileOf(path: string): string {
    const found = packageAt(path);
    return found ? found[1] + path.slice(found[0].length) : resolve(base ?? '', path);
  }

  return {
    fileOf,
    resolve(specifier, from, by) {
      const found = resolveByNode(specifier, fileOf(from), by);
      if (typeof found !== 'string' || found.startsWith('node:')) return found;
      if (!found.endsWith('.node')) return pathOf(found);
      const message = `The native add-on ${pathOf(found)} is not available on the simulated machine.`;
      return { code: 'ERR_DLOPEN_FAILED', message };
    },
    about(path) {
      const type = typeIn(dirname(fileOf(path)));
      const folder = packageAt(path)?.[1];
      if (folder) return { type, package: titleOf(folder), ...(isOpen && { isOpen }) };
      return type !== 'module' && /\.c?ts$/.test(path) ? { type, isLoose: true } : { type };
    },
    withholds: (path) =>
      !!project && path.endsWith('.json') && !packageAt(path) && !project.has(fileOf(path)),
    aliasesOf(specifier, from) {
      // Plain Node knows nothing of tsconfig.json.
      if (!TYPESCRIPT.test(from) && !TYPESCRIPT.test(entry)) return [];
      const config = getTsconfig(dirname(fileOf(from)), 'tsconfig.json', configs);
      return ((config && createPathsMatcher(config))?.(specifier) ?? []).map(pathOf);
    },
    namesShownBy: (path) => (TYPESCRIPT.test(path) ? undefined : namesShownIn(fileOf(path))),
    licenses: () => Array.from(folders.values(), noticeOf),
  };
}

/** Node's messages name real paths, which a built site must not hold, so only the code is kept. */
function resolveByNode(specifier: string, from: string, by: ModuleRequest['by']): string | Missing {
  try {
    if (by === 'require') {
      const found = createRequire(from).resolve(specifier);
      return existsSync(found) ? found : found.replace(/^(node:)?/, 'node:');
    }
    const url = moduleResolve(specifier, pathToFileURL(from), CONDITIONS);
    return url.protocol === 'node:' ? url.href : fileURLToPath(url);
  } catch (error) {
    const { code = 'MODULE_NOT_FOUND' } = error as NodeJS.ErrnoException;
    if (!code.endsWith('MODULE_NOT_FOUND')) {
      return { code, message: `Cannot load ${specifier}: ${code}` };
    }
    const isPackage = !isRelative(specifier) && !/^[/#]/.test(specifier);
    return notFound(specifier, by, isPackage && by !== 'require' ? INSTALL_ADVICE : '');
  }
}
