// One process's instances of the built-in modules.

import { withLazy, withMany } from '../process/lazy.ts';
import type { ModuleInfo, Program } from '../program.ts';
import type { Members } from './es-modules.ts';
import { HEAVY_PARTS, ON_DEMAND } from './on-demand.ts';

export interface BuiltinsHost {
  modules: Program;
  /** Adds a module to `modules`, with all that it imports. */
  bring(path: string): void;
  defaultOf(path: string): unknown;
  native(name: string): object | undefined;
  lacking(name: string): unknown;
}

const nodeNames = new WeakMap<ModuleInfo, Set<string>>();

function namesIn(module: ModuleInfo): Set<string> {
  if (!nodeNames.has(module)) nodeNames.set(module, new Set(module.nodeMembers));
  return nodeNames.get(module)!;
}

/** Gives a module by its name. Nothing if the program has none such, and it does not come on demand. */
export function createBuiltins(host: BuiltinsHost): (name: string) => Members | undefined {
  const { modules, lacking } = host;
  const builtins = new Map<string, Members>();

  return function builtin(name): Members | undefined {
    const path = `node:${name}`;
    if (builtins.has(name)) return builtins.get(name);
    if (!modules[path] && ON_DEMAND.includes(name)) host.bring(path);
    if (!modules[path]) return host.native(name) as Members | undefined;
    const own = host.defaultOf(path) as Members;
    const part = HEAVY_PARTS[name];
    function define(member: string): void {
      const make = (): unknown => (part && builtin(part)?.[member]) ?? lacking(`${name}.${member}`);
      withLazy(own, { [member]: make }, true);
    }
    const names = namesIn(modules[path]);
    // A function or a global, such as `console`, must stay the very same object.
    const isPlain = Object.getPrototypeOf(own) === Object.prototype;
    if (!isPlain) for (const member of names) if (!(member in own)) define(member);
    const members = isPlain ? withMany(own, names, define) : own;
    builtins.set(name, members);
    return members;
  };
}
