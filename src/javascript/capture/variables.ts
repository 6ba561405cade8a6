// Finds and reads the variables that a frame has in scope at a site.

import type { Getter, ModuleInfo } from '../program.ts';

/** Outermost first. */
export interface Variables {
  names: string[];
  getters: Getter[];
}

/** `offered` holds the frame's getters by scope. Once it has ended, its last site has run too. */
export function variablesAt(
  module: ModuleInfo,
  offered: Getter[][],
  site: number,
  hasEnded: boolean,
): Variables {
  const found = new Map<string, Getter>();
  function addScope(scope: number): void {
    const { parent, names, deadUntil } = module.scopes[scope];
    if (parent >= 0) addScope(parent);
    offered[scope]?.forEach((getter, index) => {
      // An inner name hides an outer one even while it has no value itself.
      found.delete(names[index]);
      // Throwing is slow, so the table answers for most dead zones.
      if (site > deadUntil[index] || (hasEnded && hasValue(getter))) {
        found.set(names[index], getter);
      }
    });
  }
  if (site >= 0) addScope(module.sites[site].scope);
  return { names: [...found.keys()], getters: [...found.values()] };
}

/** Is the first site in a block that the second is outside of? */
export function leavesScope({ sites, scopes }: ModuleInfo, from: number, to: number): boolean {
  if (from < 0) return false;
  let { scope } = sites[to];
  while (scope >= 0 && scope !== sites[from].scope) scope = scopes[scope].parent;
  return scope < 0;
}

/** Leaves out what is in its dead zone. */
export function readVariables({ names, getters }: Variables): [string[], unknown[]] {
  try {
    return [names, getters.map((getter) => getter())];
  } catch {
    const alive = getters.map(hasValue);
    const values = getters.filter((_, index) => alive[index]).map((getter) => getter());
    return [names.filter((_, index) => alive[index]), values];
  }
}

function hasValue(getter: Getter): boolean {
  try {
    getter();
    return true;
  } catch {
    return false;
  }
}
