// What the built-in modules in ../builtins/ get of their process, as `stepboard:internal`.

import type { InspectOptions } from 'node:util';
import { isProxy } from '../capture/proxies.ts';
import type { Loader } from '../modules/loader.ts';
import { consoleMethods, type Methods, type Outputs } from './console.ts';
import type { Random } from './random.ts';
import type { System } from './system.ts';

export interface Internal extends Pick<Loader, 'builtin' | 'createRequire'> {
  random: Random;
  inspectDefaults: InspectOptions;
  consoleMethods(self: Methods, outputs: Outputs): Methods;
  inspect(value: unknown, options: InspectOptions): string;
  format(args: unknown[], options?: InspectOptions): string;
  isProxy(value: object): boolean;
  refuse(what: string): never;
}

export function createInternal(system: System, parts: Pick<Internal, 'random'>): Internal {
  const { inspectDefaults } = system;
  return {
    builtin: (name) => system.loader().builtin(name),
    createRequire: (address) => system.loader().createRequire(address),
    ...parts,
    inspectDefaults,
    consoleMethods: (self, outputs) => consoleMethods(system, self, outputs),
    inspect: (value, options) =>
      system.formatter().dir(value, { customInspect: true, ...inspectDefaults, ...options }),
    format: (args, options) => system.formatter().format(args, { ...inspectDefaults, ...options }),
    isProxy,
    refuse: (what) => system.refuse(what),
  };
}
