// Numbers the sites and functions of all of a program's modules in one sequence.

import type { ModuleInfo } from '../program.ts';
import type { FunctionInfo, Site, Steps } from '../../trace/trace.ts';

export interface Placed {
  path: string;
  module: ModuleInfo;
  /** The number of its first site. */
  base: number;
}

export interface Layout {
  /** A module that the program lacked, such as a child's, goes at the end. */
  place(path: string, module: ModuleInfo): Placed;
  locate(site: number): { file: string; line: number };
  /** The name of the function that a site is in. */
  functionAt(site: number): string;
  tables(): Pick<Steps, 'functions' | 'sites'>;
}

export function createLayout(program: Record<string, ModuleInfo>): Layout {
  const places = new Map<ModuleInfo, Placed>();
  const inOrder: Placed[] = [];
  let siteCount = 0;

  function place(path: string, module: ModuleInfo): Placed {
    let placed = places.get(module);
    if (!placed) {
      places.set(module, (placed = { path, module, base: siteCount }));
      inOrder.push(placed);
      siteCount += module.sites.length;
    }
    return placed;
  }

  const placeOf = (site: number): Placed => inOrder.findLast(({ base }) => base <= site)!;

  for (const path in program) place(path, program[path]);

  return {
    place,
    locate(site) {
      const { path, module, base } = placeOf(site);
      return { file: path, line: module.sites[site - base].line };
    },
    functionAt(site) {
      const { module, base } = placeOf(site);
      return module.functions[module.sites[site - base].fn].name;
    },
    tables() {
      const functions: FunctionInfo[] = [];
      const sites: Site[] = [];
      for (const { path: file, module } of inOrder) {
        const about = module.package && { package: module.package };
        for (const { fn, line, endLine, reads, writes } of module.sites) {
          sites.push({ fn: functions.length + fn, line, endLine, reads, writes });
        }
        module.functions.forEach((entry, index) =>
          functions.push({ ...entry, ...about, file, isModule: index === 0 }),
        );
      }
      return { functions, sites };
    },
  };
}
