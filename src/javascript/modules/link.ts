// Links and runs a fresh instance of a program's modules, in the order that Node would.

import { originOf, targetOf, type Origin, type Target } from './exports.ts';
import type { Getter, Linker, Probes, Program } from '../program.ts';
import { NotingProxy } from '../capture/proxies.ts';
import type { Where } from '../../machine/ends.ts';

type Members = Record<string, unknown>;

export interface ModuleHost {
  probes: Probes;
  /** The process's own `globalThis`. */
  globals: object;
  builtin(specifier: string): object | undefined;
  refuse(what: string, where?: Where): never;
  url(path: string): string;
}

interface Instance {
  getters: Getter[];
  /** Nothing once it has started to run. */
  body?: Iterator<void>;
  hasStarted: boolean;
}

const NAMESPACE_MARKS = {
  [Symbol.toStringTag]: { value: 'Module' },
  // Printed, a namespace shows its values and not the getters that keep them live.
  [Symbol.for('nodejs.util.inspect.custom')]: {
    value(this: Members, depth: number, options: object, inspect: (...args: unknown[]) => string) {
      return inspect({ __proto__: null, ...this }, { ...options, depth }).replace(
        'Object',
        'Module',
      );
    },
  },
};

/** Calls `done` or `failed` at once, unless the entry has a top-level await. */
export function runModule(
  program: Program,
  entry: string,
  { probes, globals, builtin, refuse, url }: ModuleHost,
  done: (exports: Members) => void,
  failed: (thrown: unknown) => void,
): void {
  const instances = new Map<string, Instance>();
  const namespaces = new Map<unknown, Members>();
  const declared = declaredIn(globals);
  let running: Promise<void> | undefined;
  Object.defineProperty(globals, 'Proxy', { value: NotingProxy, writable: true });

  const builtinOf = (specifier: string, where?: Where): Members =>
    (builtin(specifier) as Members | undefined) ?? refuse(`The module ${specifier}`, where);

  function instantiate(path: string): Instance {
    const existing = instances.get(path);
    if (existing) return existing;
    const module = program[path];
    if (module.awaits && path !== entry) refuse(`Top-level await in the imported file ${path}`);
    const instance: Instance = { getters: [], hasStarted: false };
    instances.set(path, instance);
    let meta: object | undefined;

    const linker: Linker = {
      globals,
      declared,
      meta: () => (meta ??= metaOf(url(path))),
      link(...getters) {
        instance.getters = getters;
        return module.imports.map(({ request, name }) =>
          getterOf(originOf(program, targetOf(module, request), name)!),
        );
      },
      evaluate: () => evaluate({ path }),
      dynamicImport: (specifier) => refuse(`import('${String(specifier)}')`),
      rename: (fn, name) => Object.defineProperty(fn, 'name', { value: name }),
    };
    const { factory } = module;
    const started = factory(probes(path, module), linker);
    if (started instanceof Promise) running = started;
    else (instance.body = started).next();
    return instance;
  }

  function evaluate(target: Target, importedAt?: Where): void {
    if (!('path' in target)) return void builtinOf(target.specifier, importedAt);
    const instance = instantiate(target.path);
    if (instance.hasStarted) return;
    instance.hasStarted = true;
    const module = program[target.path];
    module.requests.forEach(({ line }, request) =>
      evaluate(targetOf(module, request), { file: target.path, line }),
    );
    instance.body?.next();
  }

  function getterOf(origin: Origin): Getter {
    const { member } = origin;
    if (member === null) return () => namespaceOf(origin);
    if ('path' in origin) return instantiate(origin.path).getters[member as number];
    let members: Members | undefined;
    return () => {
      members ??= builtinOf(origin.specifier);
      if (member === 'default') return members;
      return member in members ? members[member] : refuse(`${member} from ${origin.specifier}`);
    };
  }

  function namesOf(target: Target, seen = new Set<string>()): string[] {
    if (!('path' in target)) return ['default', ...Object.keys(builtinOf(target.specifier))];
    if (seen.has(target.path)) return [];
    seen.add(target.path);
    const module = program[target.path];
    const passedOn = module.stars.flatMap((request) => namesOf(targetOf(module, request), seen));
    return [...module.exports.map(({ name }) => name), ...passedOn];
  }

  function namespaceOf(from: Target): Members {
    const target = 'path' in from ? { path: from.path } : { specifier: from.specifier };
    const key = target.path ?? builtinOf(target.specifier);
    let namespace = namespaces.get(key);
    if (namespace) return namespace;
    // A built-in is the prototype, so that it can refuse what it lacks by name.
    namespace = Object.create(typeof key === 'string' ? null : key) as Members;
    for (const name of [...new Set(namesOf(target))].sort()) {
      const origin = originOf(program, target, name);
      if (origin)
        Object.defineProperty(namespace, name, { get: getterOf(origin), enumerable: true });
    }
    Object.defineProperties(namespace, NAMESPACE_MARKS);
    namespaces.set(key, Object.preventExtensions(namespace));
    return namespace;
  }

  const finish = (): void => done(namespaceOf({ path: entry }));
  try {
    evaluate({ path: entry });
  } catch (thrown) {
    return failed(thrown);
  }
  if (running) running.then(finish, failed);
  else finish();
}

function declaredIn(globals: object): object {
  function check(name: string | symbol): void {
    if (!(name in globals)) throw new ReferenceError(`${String(name)} is not defined`);
  }
  return new Proxy(globals, {
    get: (_, name) => (check(name), Reflect.get(globals, name)),
    set: (_, name, value) => (check(name), Reflect.set(globals, name, value)),
  });
}

function metaOf(url: string): object {
  const filename = decodeURIComponent(new URL(url).pathname);
  const dirname = filename.slice(0, filename.lastIndexOf('/')) || '/';
  return { __proto__: null, dirname, filename, url };
}
