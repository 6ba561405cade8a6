// The sandbox has no node_modules to look in, so a lesson's sources hold a note of what was found.

import { dirname, join } from 'pathe';
import { isRelative, notFound, spellingsOf } from '../modules/specifiers.ts';
import type { Format, Missing, ModuleInfo, ModuleRequest } from '../program.ts';
import type { CompiledModule } from './compile.ts';
import { isPackagePath, type Packages } from './packages.ts';
import type { CompiledProgram } from './program.ts';

export const LINKS_PATH = 'node_modules/.links.json';

/** What each specifier names, by `keyOf`. */
type Links = Record<string, string | Missing>;

interface LinksFile {
  /** The packages that any of the lesson's own files may load. */
  own: Links;
  files: Record<
    string,
    { type?: Format; links?: Links } & Pick<ModuleInfo, 'package' | 'named' | 'isLoose'>
  >;
}

const WRAPPER_NAMES = /\b(__dirname|__filename|require|module)\b/;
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

function showsLoose(
  { isLoose, format, code, requests }: CompiledModule,
  all: CompiledProgram,
): boolean {
  if (!isLoose || format !== 'module') return false;
  return (
    WRAPPER_NAMES.test(code) ||
    requests.some(({ path = '', isData }) => isData || all[path]?.format === 'commonjs')
  );
}

/** Only a package.json tells that, and none is among the sources. */
function isMainOfFolder({ specifier, path, by }: ModuleRequest, from: string): boolean {
  if (by !== 'require' || path === undefined || !isRelative(specifier)) return false;
  const [files, [index]] = spellingsOf(join(dirname(from), specifier), by);
  return !files.includes(path) && path.replace(/\.\w+$/, '.js') !== index;
}

/** Nothing if the sources say it all. */
export function linksText(program: CompiledProgram): string | undefined {
  const { own, files }: LinksFile = { own: {}, files: {} };
  for (const [path, module] of Object.entries(program)) {
    const { format, requests, exports, named } = module;
    if (module.package) {
      files[path] = { type: format, package: module.package, named, links: linksOf(requests) };
    } else if (!path.startsWith('node:')) {
      const isIndirect = ({ specifier, path }: ModuleRequest): boolean =>
        path !== undefined && (isPackagePath(path) || !specifier.startsWith('.'));
      Object.assign(own, linksOf(requests.filter(isIndirect)));
      const showsFormat = !path.endsWith('.js') || requests.length + exports.length > 0;
      if (format === 'module' && !showsFormat) files[path] = { type: format };
      if (showsLoose(module, program)) files[path] = { isLoose: true };
      const toMain = requests.filter((request) => isMainOfFolder(request, path));
      if (toMain.length > 0) files[path] = { ...files[path], links: linksOf(toMain) };
    }
  }
  return Object.keys({ ...own, ...files }).length > 0 ? JSON.stringify({ own, files }) : undefined;
}

export function linkedPackages(text: string | undefined): Packages {
  const { own, files }: LinksFile = text ? JSON.parse(text) : { own: {}, files: {} };
  return {
    resolve(specifier, from, by) {
      const links = { ...(!files[from]?.package && own), ...files[from]?.links };
      const otherWay = keyOf(specifier, by === 'require' ? undefined : 'require');
      const advice = /^[./]/.test(specifier) ? '' : ADVICE;
      return links[keyOf(specifier, by)] ?? links[otherWay] ?? notFound(specifier, by, advice);
    },
    about(path) {
      const { type, package: name, isLoose } = files[path] ?? {};
      return name ? { type, package: name, isOpen: true } : { type, ...(isLoose && { isLoose }) };
    },
    namesShownBy: (path) => files[path]?.named,
  };
}
