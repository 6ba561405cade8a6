// Follows an imported name through re-exports to where it is defined.

import type { Imported, ModuleInfo, ModuleRequest } from '../program.ts';

type Modules = Record<string, ModuleInfo>;

/** A file of the program, or a built-in module. */
export type Target = Pick<ModuleRequest, 'path' | 'builtin' | 'isData'>;

export type Origin =
  /** A variable of an ES module, by the index of its getter. */
  | { kind: 'variable'; path: string; index: number }
  | { kind: 'namespace'; target: Target }
  /** CommonJS and built-in modules show their members only as they run. The first to have it counts. */
  | { kind: 'member'; targets: Target[]; name: string };

export function isEsModule(modules: Modules, target: Target): target is { path: string } {
  return target.path !== undefined && !target.isData && modules[target.path].format === 'module';
}

const indexes = new WeakMap<ModuleInfo, Map<string, number | Imported>>();

function exportsOf(module: ModuleInfo): Map<string, number | Imported> {
  if (!indexes.has(module)) {
    indexes.set(module, new Map(module.exports.map(({ name, from }) => [name, from])));
  }
  return indexes.get(module)!;
}

/** Nothing means that there is no such export, or that two `export *` disagree about it. */
export function originOf(
  modules: Modules,
  target: Target,
  name: string | null,
  seen: string[] = [],
): Origin | undefined {
  if (name === null) return { kind: 'namespace', target };
  if (!isEsModule(modules, target)) return { kind: 'member', targets: [target], name };
  const { path } = target;
  const { requests, stars } = modules[path];
  const from = exportsOf(modules[path]).get(name);
  if (typeof from === 'number') return { kind: 'variable', path, index: from };

  const key = `${path}\n${name}`;
  if (seen.includes(key)) return undefined;
  seen.push(key);
  if (from) return originOf(modules, requests[from.request], from.name, seen);
  if (name === 'default') return undefined;

  const found = stars.flatMap((request) => originOf(modules, requests[request], name, seen) ?? []);
  const certain = found.filter(({ kind }) => kind !== 'member');
  if (certain.length > 0) return new Set(certain.map(keyOf)).size === 1 ? certain[0] : undefined;
  const targets = found.flatMap((origin) => (origin.kind === 'member' ? origin.targets : []));
  return found[0]?.kind === 'member' ? { ...found[0], targets } : undefined;
}

function keyOf(origin: Origin): string {
  return origin.kind === 'namespace'
    ? `${origin.target.path} ${origin.target.builtin}`
    : JSON.stringify(origin);
}
