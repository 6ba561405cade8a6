// Runs one process's instances of CommonJS modules, and makes their `require`.

import { badArgument, coded } from '../builtins/internal/errors.ts';
import { posix } from 'node:path';
import type { CommonJsBody, ModuleRequest } from '../program.ts';
import { locationOf } from './locations.ts';

export interface CommonJsHost {
  entry: string;
  create(path: string): CommonJsBody;
  find(specifier: string, from: string): ModuleRequest;
  /** What `require` returns for a module of any kind. */
  load(request: ModuleRequest, from: string): unknown;
  /** The text of a file of the simulated disk, if there is one. */
  readText(location: string): string | undefined;
  isInPackage(path: string): boolean;
}

export interface CommonJs {
  /** The module runs the first time. */
  exportsOf(path: string, parent?: string): unknown;
  /** The names that a tool gives TypeScript when it runs that as CommonJS. */
  wrapperOf(path: string): object;
  requireFrom(path: string): (specifier: string) => unknown;
  /** What a request gives, as `require` would. */
  required(request: ModuleRequest, from: string): unknown;
}

/** As in Node, `parent` and `require` are not among its keys. */
class Module {
  id: string;
  path: string;
  exports: unknown = {};
  filename: string;
  loaded = false;
  children: Module[] = [];
  paths: string[] = [];
  readonly #hidden: { parent?: object | null; require?: unknown } = {};

  constructor(filename: string, isMain: boolean) {
    this.id = isMain ? '.' : filename;
    this.path = posix.dirname(filename);
    this.filename = filename;
  }

  get parent(): object | null | undefined {
    return this.#hidden.parent;
  }

  set parent(value) {
    this.#hidden.parent = value;
  }

  get require(): unknown {
    return this.#hidden.require;
  }

  set require(value) {
    this.#hidden.require = value;
  }
}
// All processes share it.
Object.freeze(Module.prototype);

export function missingError({ missing }: Pick<ModuleRequest, 'missing'>): Error {
  return coded(new Error(missing!.message), missing!.code);
}

export function createCommonJs(host: CommonJsHost): CommonJs {
  const { entry, create, find, load, readText } = host;
  const cache: Record<string, (Partial<Module> & Pick<Module, 'exports'>) | undefined> =
    Object.create(null);
  let main: Module | undefined;

  function requestOf(specifier: unknown, from: string): ModuleRequest {
    if (typeof specifier === 'string') return find(specifier, from);
    throw badArgument('id', 'of type string', specifier);
  }

  /** Where a JSON file may be that the program can write. A package's own are not among those. */
  function jsonAt({ specifier, path, missing }: ModuleRequest, from: string): string | undefined {
    if (path?.endsWith('.json') && !host.isInPackage(path)) return locationOf(path);
    if (!missing || !/^\.*\//.test(specifier)) return undefined;
    const location = posix.resolve(posix.dirname(locationOf(from)), specifier);
    if (location.endsWith('.json')) return location;
    return host.isInPackage(from) ? undefined : `${location}.json`;
  }

  /** What is on the disk comes first, since the program has written it over its own file. */
  function readJson(filename: string, request: ModuleRequest, from: string): unknown {
    const text = readText(filename);
    if (text === undefined) return structuredClone(load(request, from));
    try {
      return JSON.parse(text.replace(/^\uFEFF/, ''));
    } catch (error) {
      (error as Error).message = `${filename}: ${(error as Error).message}`;
      throw error;
    }
  }

  function required(request: ModuleRequest, from: string): unknown {
    const filename = jsonAt(request, from);
    if (!filename) return load(request, from);
    cache[filename] ??= { id: filename, filename, exports: readJson(filename, request, from) };
    return cache[filename].exports;
  }

  function requireFrom(from: string): (specifier: string) => unknown {
    const require = (specifier: string): unknown => required(requestOf(specifier, from), from);
    function resolve(specifier: string): string {
      const request = requestOf(specifier, from);
      const json = request.missing && jsonAt(request, from);
      if (json && readText(json) !== undefined) return json;
      if (request.missing) throw missingError(request);
      return request.path === undefined ? specifier : locationOf(request.path);
    }
    return Object.assign(require, { resolve, main, cache, extensions: {} });
  }

  function moduleOf(path: string): Module {
    const isMain = path === entry && !main;
    const module = new Module(locationOf(path), isMain);
    if (isMain) main = module;
    return module;
  }

  function wrapperOf(path: string): object {
    const module = moduleOf(path);
    return {
      module,
      require: requireFrom(path),
      __filename: module.filename,
      __dirname: module.path,
    };
  }

  function exportsOf(path: string, from?: string): unknown {
    const filename = locationOf(path);
    const cached = cache[filename];
    if (cached) return cached.exports;
    const module = moduleOf(path);
    const parent = from === undefined ? undefined : cache[locationOf(from)];
    const require = requireFrom(path);
    module.parent = module === main ? null : parent;
    module.require = require;
    parent?.children?.push(module);
    cache[filename] = module;
    try {
      create(path).call(module.exports, module.exports, require, module, filename, module.path);
    } catch (thrown) {
      delete cache[filename];
      throw thrown;
    }
    module.loaded = true;
    return module.exports;
  }

  return { exportsOf, wrapperOf, requireFrom, required };
}
