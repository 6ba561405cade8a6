// Follows an imported name through re-exports to where it is defined.

import type { Imported, ModuleInfo } from '../program.ts';

type Modules = Record<string, ModuleInfo>;

/** A module of the program, or else a built-in one. */
export type Target = { path: string } | { specifier: string };

/** `member` is a getter's index, a built-in's member, or null for the whole namespace. */
export type Origin = Target & { member: number | string | null };

export function targetOf(module: ModuleInfo, request: number): Target {
  const { specifier, path } = module.requests[request];
  return path === undefined ? { specifier } : { path };
}

const indexes = new WeakMap<ModuleInfo, Map<string, number | Imported>>();

function exportsOf(module: ModuleInfo): Map<string, number | Imported> {
  if (!indexes.has(module))
    indexes.set(module, new Map(module.exports.map(({ name, from }) => [name, from])));
  return indexes.get(module)!;
}

/** Nothing means that there is no such export, or that two `export *` disagree about it. */
export function originOf(
  modules: Modules,
  target: Target,
  name: string | null,
  seen: string[] = [],
): Origin | undefined {
  if (name === null || !('path' in target)) return { ...target, member: name };
  const module = modules[target.path];
  const from = exportsOf(module).get(name);
  if (typeof from === 'number') return { path: target.path, member: from };

  const key = `${target.path}\n${name}`;
  if (seen.includes(key)) return undefined;
  seen.push(key);
  const follow = ({ request, name: next }: Omit<Imported, 'line'>): Origin | undefined =>
    originOf(modules, targetOf(module, request), next, seen);
  if (from) return follow(from);
  if (name === 'default') return undefined;

  const found = module.stars.flatMap((request) => follow({ request, name }) ?? []);
  // Only the machine knows what a built-in exports, so the program's own modules come first.
  const own = found.filter((origin) => 'path' in origin);
  const agree = own.every(({ path, member }) => path === own[0].path && member === own[0].member);
  return agree ? (own[0] ?? found[0]) : undefined;
}
