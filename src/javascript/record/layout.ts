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
  tables(): Pick<Steps, 'functions' | 'sites'>;
}

export function createLayout(program: Record<string, ModuleInfo>): Layout {
  const places = new Map<ModuleInfo, Placed>();
  let siteCount = 0;

  function place(path: string, module: ModuleInfo): Placed {
    let placed = places.get(module);
    if (!placed) {
      places.set(module, (placed = { path, module, base: siteCount }));
      siteCount += module.sites.length;
    }
    return placed;
  }

  for (const path in program) place(path, program[path]);

  return {
    place,
    locate(site) {
      const { path, module, base } = [...places.values()].findLast((one) => one.base <= site)!;
      return { file: path, line: module.sites[site - base].line };
    },
    tables() {
      const functions: FunctionInfo[] = [];
      const sites: Site[] = [];
      for (const { path: file, module } of places.values()) {
        for (const { fn, line, endLine, reads, writes } of module.sites) {
          sites.push({ fn: functions.length + fn, line, endLine, reads, writes });
        }
        module.functions.forEach((entry, index) =>
          functions.push({ ...entry, file, isModule: index === 0 }),
        );
      }
      return { functions, sites };
    },
  };
}
