// Gives one process a fresh instance of each module that it asks for, of whatever kind.

import { posix } from 'node:path';
import {
  FUNCTION_PATH,
  type CommonJsBody,
  type Linker,
  type ModuleBody,
  type ModuleRequest,
  type Probes,
  type Program,
} from '../program.ts';
import { createBuiltins } from './builtins.ts';
import { createCommonJs, missingError } from './commonjs.ts';
import { createEsModules, type EsModules, type Members } from './es-modules.ts';
import { isEsModule, type Target } from './exports.ts';
import { instanceFor, splitInstance, splitQuery } from './instances.ts';
import { findAmong, locationAt, locationOf, moduleAt, urlOf } from './locations.ts';
import { createResources } from './resources.ts';
import { declaredIn, withWrapper } from './scopes.ts';
import { createSloppy } from './sloppy.ts';
import { isNative, notFound } from './specifiers.ts';

/** Compiles what a specifier names, with all that it needs. */
export type CompileRequest = (
  specifier: string,
  from: string,
  by: ModuleRequest['by'],
) => { request: ModuleRequest; modules: Program };

export interface LoaderHost {
  probes: Probes;
  /** The process's own `globalThis`. */
  globals: object;
  /** A built-in module that the process makes itself. */
  native(name: string): object | undefined;
  /** A function that refuses to be used, under that name. */
  lacking(name: string): unknown;
  refuse(what: string): never;
  /** Resolves in a later tick. */
  later(): Promise<void>;
  /** The text of a file of the simulated disk, if there is one. */
  readText(location: string): string | undefined;
  /** A built-in module with all that it imports. */
  builtinsFrom(path: string): Program;
  compileRequest?: CompileRequest;
}

export interface Loader {
  /** Calls `done` or `failed` at once, unless a module has a top-level await. */
  start(done: (exports: () => Members) => void, failed: (thrown: unknown) => void): void;
  /** Nothing if the program did not bring it along, and it does not come on demand. */
  builtin(name: string): Members | undefined;
  /** The same for a name that the program gives. */
  builtinNamed(specifier: string): Members | undefined;
  createRequire(address: string | URL): (specifier: string) => unknown;
  /** Runs the program that was compiled from the text of a function, and returns that function. */
  functionIn(program: Program): unknown;
}

const COMPUTED = '. Its name is computed, so it was not compiled along with the program';

export function createLoader(program: Program, entry: string, host: LoaderHost): Loader {
  const { globals, probes, lacking } = host;
  // It can grow as the process runs.
  const modules = { ...program };
  const declared = declaredIn(globals);
  const sloppy = createSloppy(globals, host.refuse);
  const requiredValues = new Map<string, unknown>();

  const es: EsModules = createEsModules({ modules, create: create<ModuleBody>, load, lacking });
  const builtin = createBuiltins({
    modules,
    bring: (path) => add(host.builtinsFrom(path)),
    defaultOf: es.defaultOf,
    native: host.native,
    lacking,
  });
  const commonJs = createCommonJs({
    entry,
    create: create<CommonJsBody>,
    find: (specifier, from) => find(specifier, from, 'require'),
    load: required,
    readText: host.readText,
    isInPackage: (path) => Boolean(modules[path]?.package),
  });

  function create<Body>(instance: string, link: Linker['link'] = () => []): Body {
    const [path] = splitInstance(instance);
    const module = modules[path];
    const isWrapped = module.isLoose && module.format === 'module';
    const scope = isWrapped ? withWrapper(globals, commonJs.wrapperOf(path)) : globals;
    let meta: object | undefined;
    const linker: Linker = {
      globals: scope,
      declared: isWrapped ? declaredIn(scope) : declared,
      sloppy,
      resources: createResources,
      link,
      meta: () => (meta ??= metaOf(instance)),
      dynamicImport: (specifier) => importFrom(path, specifier),
      rename: (fn, name) => Object.defineProperty(fn, 'name', { value: name }),
    };
    const { factory } = module;
    // A module without probes has no place among the run's functions either.
    const given = module.functions.length > 0 ? probes(path, module) : {};
    return factory(given as ReturnType<Probes>, linker) as Body;
  }

  function find(specifier: string, from: string, by: ModuleRequest['by']): ModuleRequest {
    const seen = modules[from]?.requests.find(
      (one) => one.specifier === specifier && one.by === by,
    );
    if (seen) return seen;
    const name = specifier.replace(/^node:/, '');
    if (isNative(name) || modules[`node:${name}`]) return { specifier, line: 0, builtin: name };
    const plain = by === 'require' ? specifier : splitQuery(specifier)[0];
    const compiled = host.compileRequest?.(plain, from, by);
    if (compiled && !compiled.request.missing) {
      add(compiled.modules);
      return compiled.request;
    }
    const missing = notFound(specifier, by, COMPUTED);
    return (
      findAmong(modules, plain, from, by) ?? compiled?.request ?? { specifier, line: 0, missing }
    );
  }

  function add(more: Program): void {
    for (const path in more) modules[path] ??= more[path];
  }

  function load(target: Target & Pick<ModuleRequest, 'missing'>, from?: string): unknown {
    if (target.missing) throw missingError(target);
    if (target.isData) return es.defaultOf(target.path!);
    return target.builtin ? builtin(target.builtin) : commonJs.exportsOf(target.path!, from);
  }

  function required(request: ModuleRequest, from: string): unknown {
    if (!isEsModule(modules, request)) return load(request, from);
    const { path } = request;
    if (!requiredValues.has(path)) requiredValues.set(path, requiredEsModule(path));
    return requiredValues.get(path);
  }

  function requiredEsModule(path: string): unknown {
    if (es.awaits(path)) {
      const message = `require() cannot be used on ${path}, which has a top-level await. Use import().`;
      throw missingError({ missing: { code: 'ERR_REQUIRE_ASYNC_MODULE', message } });
    }
    es.run(path);
    const namespace = es.namespaceOf({ path });
    if (path.endsWith('.json')) return namespace.default;
    if ('module.exports' in namespace) return namespace['module.exports'];
    if (!('default' in namespace) || '__esModule' in namespace) return namespace;
    // Node marks it, for code that was compiled from `import`.
    const marked = { __esModule: { value: true, enumerable: true } };
    return Object.create(null, { ...marked, ...Object.getOwnPropertyDescriptors(namespace) });
  }

  async function importFrom(from: string, specifier: unknown): Promise<object> {
    const given = String(specifier);
    const found = find(given, from, 'import()');
    const request = instanceFor({ ...found, specifier: given }, modules);
    await host.later();
    // The program may have written it.
    if (request.missing && request.specifier.endsWith('.json')) {
      const key = `import ${posix.join(from, '..', request.specifier)}`;
      if (!requiredValues.has(key))
        requiredValues.set(key, jsonModule(commonJs.required(request, from)));
      return requiredValues.get(key) as object;
    }
    if (isEsModule(modules, request)) await es.run(request.path);
    else es.importedFrom(request);
    return es.namespaceOf(request);
  }

  function metaOf(instance: string): object {
    const [path] = splitInstance(instance);
    const filename = locationOf(path);
    const meta = {
      __proto__: null,
      dirname: posix.dirname(filename),
      filename,
      url: urlOf(instance),
    };
    function resolve(specifier: string): string {
      const request = find(specifier, path, 'import()');
      if (request.builtin) return `node:${request.builtin}`;
      if (request.path !== undefined) return urlOf(request.path);
      if (specifier.startsWith('.')) return new URL(specifier, meta.url).href;
      throw missingError(request);
    }
    return Object.assign(meta, { resolve });
  }

  return {
    start(done, failed) {
      const finish = (): void => done(() => es.namespaceOf({ path: entry }));
      let running: Promise<unknown> | void;
      try {
        running = es.run(entry);
      } catch (thrown) {
        return failed(thrown);
      }
      if (running) running.then(finish, failed);
      else finish();
    },
    builtin,
    builtinNamed(specifier) {
      const request = find(specifier, entry, 'require');
      return request.builtin === undefined ? undefined : builtin(request.builtin);
    },
    createRequire(address) {
      const location = locationAt(String(address)).replace(/\/$/, '/index.js');
      return commonJs.requireFrom(
        moduleAt(modules, location) ?? posix.relative(locationOf('.'), location),
      );
    },
    functionIn(compiled) {
      add(compiled);
      modules[FUNCTION_PATH] = compiled[FUNCTION_PATH];
      return create<CommonJsBody>(FUNCTION_PATH)();
    },
  };
}

function jsonModule(value: unknown): object {
  return Object.create(null, {
    default: { value, enumerable: true },
    [Symbol.toStringTag]: { value: 'Module' },
  });
}
