// Links and runs one process's instances of ES modules, in the order that Node would.

import type { Getter, Linker, ModuleBody, Program } from '../program.ts';
import { isEsModule, originOf, type Origin, type Target } from './exports.ts';

export type Members = Record<string, unknown>;

export interface EsHost {
  modules: Program;
  /** Calls the module's factory. */
  create(path: string, link: Linker['link']): ModuleBody;
  /** The exports of what is no ES module. It runs the first time. Throws if it is missing. */
  load(target: Target): unknown;
  /** Stands in for a member that a built-in module does not have. */
  lacking(name: string): unknown;
}

export interface EsModules {
  /** Runs a module and all that it imports. It returns a promise only if one of them awaits. */
  run(path: string): Promise<unknown> | void;
  /** Whether it would. */
  awaits(path: string): boolean;
  namespaceOf(target: Target): Members;
}

interface Instance {
  getters: Getter[];
  body: ModuleBody;
  /** A body that awaits can be started at once only after this has settled. */
  linked: unknown;
  hasStarted: boolean;
  /** Set while it, or what it imports, awaits. */
  running?: Promise<void>;
  failure?: { thrown: unknown };
}

const NAMESPACE_MARKS = {
  [Symbol.toStringTag]: { value: 'Module' },
  // Printed, a namespace shows its values and not the getters that keep them live.
  [Symbol.for('nodejs.util.inspect.custom')]: {
    value(this: Members, depth: number, options: object, inspect: (...args: unknown[]) => string) {
      const text = inspect({ __proto__: null, ...this }, { ...options, depth });
      return text.replace('Object', 'Module');
    },
  },
};

export function createEsModules({ modules, create, load, lacking }: EsHost): EsModules {
  const instances = new Map<string, Instance>();
  const namespaces = new Map<string, Members>();
  const importsOf = (path: string): Target[] => modules[path].requests.filter(({ by }) => !by);

  function instantiate(path: string): Instance {
    const existing = instances.get(path);
    if (existing) return existing;
    const { imports, requests } = modules[path];
    const body = create(path, (...getters) => {
      instance.getters = getters;
      return imports.map(({ request, name }) =>
        getterOf(originOf(modules, requests[request], name)),
      );
    });
    const instance: Instance = { getters: [], body, linked: undefined, hasStarted: false };
    instances.set(path, instance);
    instance.linked = body.next();
    return instance;
  }

  /** The modules with a top-level await among this one and all that it imports. */
  function awaitersOf(path: string): string[] {
    const paths = new Set([path]);
    for (const one of paths) {
      for (const target of importsOf(one)) if (isEsModule(modules, target)) paths.add(target.path);
    }
    return [...paths].filter((one) => modules[one].awaits);
  }

  function evaluate(target: Target): Promise<void> | void {
    if (!isEsModule(modules, target)) return void load(target);
    const instance = instantiate(target.path);
    if (instance.failure) throw instance.failure.thrown;
    if (instance.hasStarted) return instance.running;
    instance.hasStarted = true;
    try {
      const waits = importsOf(target.path).flatMap((one) => evaluate(one) ?? []);
      const runBody = (): unknown => instance.body.next();
      const ran = waits.length > 0 ? Promise.all(waits).then(runBody) : runBody();
      if (ran instanceof Promise) instance.running = ran.then(() => (instance.running = undefined));
      return instance.running;
    } catch (thrown) {
      instance.failure = { thrown };
      throw thrown;
    }
  }

  function getterOf(origin: Origin | undefined): Getter {
    if (!origin) return () => undefined;
    if (origin.kind === 'namespace') return () => namespaceOf(origin.target);
    if (origin.kind === 'variable') return instantiate(origin.path).getters[origin.index];
    const { targets, name } = origin;
    let owner: Members | undefined;
    if (name === 'default') return () => (owner ??= load(targets[0]) as Members);
    return () => {
      owner ??= targets.map((one): Members => Object(load(one))).find((one) => name in one);
      if (owner) return owner[name];
      return targets[0].builtin && lacking(`${name} from node:${targets[0].builtin}`);
    };
  }

  function namesOf(target: Target, seen = new Set<string>()): string[] {
    if (!isEsModule(modules, target)) return ['default', ...Object.keys(Object(load(target)))];
    if (seen.has(target.path)) return [];
    seen.add(target.path);
    const { stars, requests, exports } = modules[target.path];
    const passedOn = stars.flatMap((request) => namesOf(requests[request], seen));
    return [...exports.map(({ name }) => name), ...passedOn];
  }

  function namespaceOf(target: Target): Members {
    const key = target.path ?? `built-in ${target.builtin}`;
    let namespace = namespaces.get(key);
    if (namespace) return namespace;
    // A built-in is the prototype, so that it can refuse what it lacks by name.
    namespace = Object.create(target.builtin ? (load(target) as object) : null) as Members;
    for (const name of [...new Set(namesOf(target))].sort()) {
      const origin = originOf(modules, target, name);
      if (!origin) continue;
      Object.defineProperty(namespace, name, { get: getterOf(origin), enumerable: true });
    }
    Object.defineProperties(namespace, NAMESPACE_MARKS);
    namespaces.set(key, Object.preventExtensions(namespace));
    return namespace;
  }

  return {
    run(path) {
      const links = awaitersOf(path).map((one) => instantiate(one).linked);
      if (links.length === 0) return evaluate({ path });
      return Promise.all(links).then(() => evaluate({ path }));
    },
    awaits: (path) => awaitersOf(path).length > 0,
    namespaceOf,
  };
}
