// JavaScript and TypeScript as a language of the machine.

import { ruleFailure } from '../machine/ends.ts';
import { START, type Identity } from '../machine/protocol.ts';
import type { Runtime } from '../machine/runtime.ts';
import type { Formatter } from './host/formatter.ts';
import type { Host } from './host/host.ts';
import { withInstances } from './modules/instances.ts';
import { HEAVY_PARTS } from './modules/on-demand.ts';
import { createRunner, type Shared } from './process/runner.ts';
import type { Program } from './program.ts';
import { createLayout } from './record/layout.ts';

/** Nobody reads what a rule prints. */
const UNREAD: Formatter = { format: () => '', dir: () => '', table: () => '' };

function builtinsReachedFrom(file: string, program: Program): string[] {
  const paths = new Set([file]);
  // The set grows on the way.
  for (const from of paths) {
    for (const { path, builtin } of program[from]?.requests ?? [])
      paths.add(path ?? `node:${builtin}`);
  }
  return [...paths]
    .filter((path) => path.startsWith('node:'))
    .map((path) => path.slice('node:'.length));
}

export function createRuntime(given: Program, host: Host): Runtime {
  const program = withInstances(given);
  const layout = createLayout(program);
  /** What was compiled for children, so that each keeps its sites when it is run again. */
  const children = new Map<string, Program>();

  function ownPath({ file, source }: Identity): string | undefined {
    if (source === undefined) return file;
    return Object.keys(program).find((path) => program[path].source === source);
  }

  const shared: Shared = {
    host,
    layout,
    modulesOf(identity) {
      const path = ownPath(identity);
      if (path !== undefined) return [program, path];
      if (!host.compile) return undefined;
      const { file, source } = identity;
      const key = `${file}\0${source}`;
      if (!children.has(key)) children.set(key, { ...program, ...host.compile(file, source!) });
      return [children.get(key)!, file];
    },
  };

  async function importDefault(file: string, heartbeat?: () => void): Promise<unknown> {
    // A rule cannot be run again from its start, so what it may need is loaded first.
    const used = builtinsReachedFrom(file, program);
    const parts = used.flatMap((name) => HEAVY_PARTS[name] ?? []);
    const formats = used.includes('util');
    if (formats) parts.push('assert');
    await Promise.all(parts.map((part) => host.builtinsFrom?.(`node:${part}`)));
    if (formats) await host.loadFormatter();
    const own = formats ? shared : { ...shared, host: { ...host, formatter: () => UNREAD } };
    let exported: unknown;
    let failure: string | undefined;
    const runner = createRunner(own, { pid: 1, file, args: [] }, { heartbeat }, (exports) => {
      exported = Reflect.get(exports, 'default');
    });
    const result = await runner.react({ id: START }, (request) => {
      if (request.kind === 'print') return;
      if (request.kind === 'seed') return 0;
      failure ??= ruleFailure(request);
      runner.halt();
    });
    if (result === 'again') return importDefault(file, heartbeat);
    if (failure !== undefined) throw new Error(failure);
    if (typeof exported !== 'function') return exported;
    const call = exported;
    return (...args: unknown[]) => {
      runner.renewLimits();
      try {
        const value = call(...args);
        if (failure === undefined) return value;
      } catch (thrown) {
        if (failure === undefined) throw thrown;
      }
      throw new Error(failure);
    };
  }

  return {
    has: (file) => Object.hasOwn(program, file),
    fileOf: (identity) => ownPath(identity) ?? identity.file,
    start: (identity, options) => createRunner(shared, identity, options),
    tables: layout.tables,
    importDefault,
  };
}
