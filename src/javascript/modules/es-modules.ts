// Links and runs one process's instances of ES modules, in the order that Node would.

import type { Getter, Linker, ModuleBody, ModuleInfo, Program } from '../program.ts';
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
  /** Runs a module that does not await, and gives its default export. */
  defaultOf(path: string): unknown;
  /** Runs what is no ES module, and gives what can be imported from it. */
  importedFrom(target: Target): Members;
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

const sharedInstances = new WeakMap<ModuleInfo, Instance>();
const sharedCopies = new WeakMap<ModuleInfo, Members>();

export function createEsModules({ modules, create, load, lacking }: EsHost): EsModules {
  const instances = new Map<string, Instance>();
  const namespaces = new Map<string, Members>();
  const copies = new WeakMap<ModuleInfo, Members>();
  const importsOf = (path: string): Target[] => modules[path].requests.filter(({ by }) => !by);

  function instantiate(path: string): Instance {
    const existing = instances.get(path) ?? sharedInstances.get(modules[path]);
    if (existing) return existing;
    const { imports, requests, isLoose } = modules[path];
    const body = create(path, (...getters) => {
      instance.getters = getters;
      return imports.map(({ request, name }) =>
        getterOf(originOf(modules, requests[request], name), isLoose),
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
    if (!isEsModule(modules, target)) return void importedFrom(target);
    const instance = instantiate(target.path);
    if (instance.failure) throw instance.failure.thrown;
    if (instance.hasStarted) return instance.running;
    instance.hasStarted = true;
    try {
      const waits = importsOf(target.path).flatMap((one) => evaluate(one) ?? []);
      const runBody = (): unknown => instance.body.next();
      const ran = waits.length > 0 ? Promise.all(waits).then(runBody) : runBody();
      if (ran instanceof Promise) instance.running = ran.then(() => (instance.running = undefined));
      if (modules[target.path].isShared) sharedInstances.set(modules[target.path], instance);
      return instance.running;
    } catch (thrown) {
      instance.failure = { thrown };
      throw thrown;
    }
  }

  /** Node copies what CommonJS exports when it is first imported, and sees no later change. */
  function importedFrom(target: Target): Members {
    if (target.path === undefined || target.isData) return load(target) as Members;
    const module = modules[target.path];
    const known = module.isShared ? sharedCopies : copies;
    if (!known.has(module)) {
      const exported = load(target) as Members;
      const names = module.named ?? Object.keys(Object(exported));
      const values = names.map((name) => [name, ownValue(Object(exported), name)]);
      known.set(module, { __proto__: null, ...Object.fromEntries(values), default: exported });
    }
    return known.get(module)!;
  }

  /** `isLoose`: for a module that a tool would have made into CommonJS itself. */
  function getterOf(origin: Origin | undefined, isLoose = false): Getter {
    if (!origin) return () => undefined;
    if (origin.kind === 'namespace') return () => namespaceOf(origin.target, isLoose);
    if (origin.kind === 'variable') return instantiate(origin.path).getters[origin.index];
    const { targets, name } = origin;
    const [{ builtin }] = targets;
    if (name === 'default' && (builtin || isLoose)) {
      let exported: Members | undefined;
      return () => {
        exported ??= load(targets[0]) as Members;
        return !builtin && exported?.__esModule ? exported.default : exported;
      };
    }
    let owner: Members | undefined;
    return () => {
      owner ??= targets.map((one) => membersOf(one, isLoose)).find((one) => name in one);
      return owner ? owner[name] : builtin && lacking(`${name} from node:${builtin}`);
    };
  }

  function membersOf(target: Target, isLoose: boolean): Members {
    return isLoose ? Object(load(target)) : importedFrom(target);
  }

  function namesOf(target: Target, isLoose: boolean, seen = new Set<string>()): string[] {
    if (!isEsModule(modules, target))
      return ['default', ...Object.keys(membersOf(target, isLoose))];
    if (seen.has(target.path)) return [];
    seen.add(target.path);
    const { stars, requests, exports } = modules[target.path];
    const passedOn = stars.flatMap((request) => namesOf(requests[request], isLoose, seen));
    return [...exports.map(({ name }) => name), ...passedOn];
  }

  function namespaceOf(target: Target, asLoose = false): Members {
    const isLoose = asLoose && target.path !== undefined && !isEsModule(modules, target);
    const key = `${isLoose} ${target.path ?? `built-in ${target.builtin}`}`;
    let namespace = namespaces.get(key);
    if (namespace) return namespace;
    // A built-in is the prototype, so that it can refuse what it lacks by name.
    namespace = Object.create(target.builtin ? (load(target) as object) : null) as Members;
    for (const name of [...new Set(namesOf(target, isLoose))].sort()) {
      const origin = originOf(modules, target, name);
      if (!origin) continue;
      Object.defineProperty(namespace, name, { get: getterOf(origin, isLoose), enumerable: true });
    }
    Object.defineProperties(namespace, NAMESPACE_MARKS);
    namespaces.set(key, Object.preventExtensions(namespace));
    return namespace;
  }

  return {
    run(path) {
      if (!isEsModule(modules, { path })) return void load({ path });
      const links = awaitersOf(path).map((one) => instantiate(one).linked);
      if (links.length === 0) return evaluate({ path });
      return Promise.all(links).then(() => evaluate({ path }));
    },
    awaits: (path) => awaitersOf(path).length > 0,
    defaultOf(path) {
      evaluate({ path });
      return getterOf(originOf(modules, { path }, 'default'))();
    },
    importedFrom,
    namespaceOf,
  };
}

/** As in Node, a getter that throws gives nothing. */
function ownValue(owner: Members, name: string): unknown {
  try {
    return Object.hasOwn(owner, name) ? owner[name] : undefined;
  } catch {
    return undefined;
  }
}
