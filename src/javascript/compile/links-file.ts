// The sandbox has no node_modules to look in, so a lesson's sources hold a note of what was found.

import { notFound } from '../modules/specifiers.ts';
import type { Format, Missing, ModuleRequest } from '../program.ts';
import { isPackagePath, type Packages } from './packages.ts';
import type { CompiledProgram } from './program.ts';

export const LINKS_PATH = 'node_modules/.links.json';

/** What each specifier names, by `keyOf`. */
type Links = Record<string, string | Missing>;

interface LinksFile {
  /** The packages that any of the lesson's own files may load. */
  own: Links;
  files: Record<string, { type?: Format; package?: string; links?: Links }>;
}

const ADVICE = '. Code that runs in the page can use only the packages that came with its lesson';

function keyOf(specifier: string, by: ModuleRequest['by']): string {
  return `${by === 'require' ? 'require' : 'import'} ${specifier}`;
}

function linksOf(requests: ModuleRequest[]): Links {
  return Object.fromEntries(
    requests.map(({ specifier, by, path, builtin, missing }) => [
      keyOf(specifier, by),
      path ?? missing ?? `node:${builtin}`,
    ]),
  );
}

/** Nothing if the sources say it all. */
export function linksText(program: CompiledProgram): string | undefined {
  const { own, files }: LinksFile = { own: {}, files: {} };
  for (const [path, module] of Object.entries(program)) {
    const { format, requests, exports } = module;
    if (module.package) {
      files[path] = { type: format, package: module.package, links: linksOf(requests) };
    } else if (!path.startsWith('node:')) {
      const isIndirect = ({ specifier, path }: ModuleRequest): boolean =>
        path !== undefined && (isPackagePath(path) || !specifier.startsWith('.'));
      Object.assign(own, linksOf(requests.filter(isIndirect)));
      const showsFormat = !path.endsWith('.js') || requests.length + exports.length > 0;
      if (format === 'module' && !showsFormat) files[path] = { type: format };
    }
  }
  return Object.keys({ ...own, ...files }).length > 0 ? JSON.stringify({ own, files }) : undefined;
}

export function linkedPackages(text: string | undefined): Packages {
  const { own, files }: LinksFile = text ? JSON.parse(text) : { own: {}, files: {} };
  return {
    resolve(specifier, from, by) {
      const links = files[from]?.links ?? own;
      const otherWay = keyOf(specifier, by === 'require' ? undefined : 'require');
      const advice = /^[./]/.test(specifier) ? '' : ADVICE;
      return links[keyOf(specifier, by)] ?? links[otherWay] ?? notFound(specifier, by, advice);
    },
    about(path) {
      const { type, package: name } = files[path] ?? {};
      return name ? { type, package: name, isOpen: true } : { type };
    },
  };
}
