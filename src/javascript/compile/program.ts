// Compiles entry files with all that they can load, and turns the result into something that runs.

// Unlike node:path's POSIX half, this keeps a Windows network path whole.
import { dirname, join } from 'pathe';
import { EngineError } from '../../trace/problem.ts';
import { splitQuery } from '../modules/instances.ts';
import { isNative, isRelative, notFound, spellingsOf } from '../modules/specifiers.ts';
import {
  FUNCTION_PATH,
  type Format,
  type LoadedModule,
  type Missing,
  type ModuleRequest,
  type Program,
} from '../program.ts';
import { builtinModule } from './builtins.ts';
import { checkImports } from './check-imports.ts';
import { compile, type CompiledModule } from './compile.ts';
import { NO_PACKAGES, type Packages } from './packages.ts';

/** By POSIX path. */
export type CompiledProgram = Record<string, CompiledModule>;

/** Gives a file's text, or nothing if there is no such file. */
export type Read = (path: string) => string | undefined;

const PRIVATE = '. It is private or outside the project';

/** Throws an `EngineError` that names the file and line at fault. */
export function compileProgram(
  entries: string[],
  read: Read,
  packages = NO_PACKAGES,
): CompiledProgram {
  for (const file of entries) {
    if (read(file) === undefined) throw new EngineError('import', `Cannot find ${file}.`, { file });
  }
  return compileAll(entries, read, packages);
}

/** A process meets the same texts each time that it is run again. */
const compiledTexts = new Map<string, Program>();

/** For a text that turns up only as the program runs, and can import only built-in modules. */
export function compileText(path: string, source: string): Program {
  const key = `${path}\0${source}`;
  const read: Read = (asked) => (asked === path ? source : undefined);
  if (!compiledTexts.has(key)) {
    compiledTexts.set(key, evaluateProgram(compileProgram([path], read)));
  }
  return compiledTexts.get(key)!;
}

const builtinPrograms = new Map<string, Program>();

/** A built-in module with all that it imports. */
export function compileBuiltins(path: string): Program {
  if (!builtinPrograms.has(path)) {
    builtinPrograms.set(path, evaluateProgram(compileAll([path], () => undefined, NO_PACKAGES)));
  }
  return builtinPrograms.get(path)!;
}

/** For a specifier that turns up only as the program runs. */
export function compileRequest(
  asked: ModuleRequest,
  from: string,
  read: Read,
  packages: Packages,
): { request: ModuleRequest; modules: CompiledProgram } {
  const request = resolved(asked, from, read, packages);
  return { request, modules: compileAll(pathsOf([request]), read, packages) };
}

function compileAll(entries: string[], read: Read, packages: Packages): CompiledProgram {
  const modules = new Map<string, CompiledModule>();
  const paths = new Set(entries);
  // The set grows on the way.
  for (const path of paths) {
    const module = builtinModule(path) ?? compileFile(path, read, packages);
    modules.set(path, module);
    for (const needed of pathsOf(module.requests)) paths.add(needed);
  }
  const imported = [...modules.values()].flatMap(({ requests }) =>
    requests.filter(({ by }) => by !== 'require'),
  );
  for (const path of new Set(pathsOf(imported))) {
    const module = modules.get(path)!;
    const isAsked = module.format === 'commonjs' && !path.startsWith('node:');
    if (isAsked) modules.set(path, { ...module, named: packages.namesShownBy?.(path) });
  }
  const program = Object.fromEntries(modules);
  for (const [path, module] of modules) if (!module.package) checkImports(program, path);
  return program;
}

function pathsOf(requests: ModuleRequest[]): string[] {
  return requests.flatMap(({ path, builtin }) =>
    builtin === undefined || isNative(builtin) ? (path ?? []) : `node:${builtin}`,
  );
}

function isBuiltin(name: string): boolean {
  return isNative(name) || (!name.startsWith('internal/') && !!builtinModule(`node:${name}`));
}

/** The latest result for each path. The lessons of a course have many files in common. */
const latest = new Map<string, { source: string; type?: Format; module: CompiledModule }>();

function compileOnce(path: string, source: string, type?: Format): CompiledModule {
  const known = latest.get(path);
  if (known && known.source === source && known.type === type) return known.module;
  const module = compile(path, source, { type, hasProbes: path !== FUNCTION_PATH });
  latest.set(path, { source, type, module });
  return module;
}

function compileFile(path: string, read: Read, packages: Packages): CompiledModule {
  const { type, ...about } = packages.about(path);
  let module: CompiledModule;
  try {
    const source = path.endsWith('.json') ? moduleOfJson(path, read(path)!) : read(path)!;
    module = compileOnce(path, source, type);
  } catch (error) {
    if (!about.package || !(error instanceof EngineError)) throw error;
    // A package may name a file that it never loads.
    const thrower = `throw new SyntaxError(${JSON.stringify(error.message)})`;
    module = compile('failed.cjs', thrower, { hasProbes: false });
  }
  const requests = module.requests.map((given): ModuleRequest => {
    const request = resolved(given, path, read, packages);
    const isData = about.isLoose && !request.by && request.path?.endsWith('.json');
    return isData ? { ...request, isData } : request;
  });
  return { ...module, ...about, requests };
}

function locate(
  { specifier, by }: ModuleRequest,
  from: string,
  read: Read,
  packages: Packages,
): string | Missing {
  if (specifier.startsWith('node:')) return specifier;
  if (isBuiltin(specifier)) return `node:${specifier}`;
  const plain = by === 'require' ? specifier : splitQuery(specifier)[0];
  const isOwn = !packages.about(from).package;
  const existing = (paths: string[]): string | undefined =>
    paths.find((path) => read(path) !== undefined);
  if (!isOwn || plain.includes('node_modules/')) return packages.resolve(plain, from, by);
  if (!isRelative(plain)) {
    const aliases = packages.aliasesOf?.(plain, from) ?? [];
    const spellings = aliases.flatMap((path) => spellingsOf(path, by).flat());
    return existing(spellings) ?? packages.resolve(plain, from, by);
  }
  const [files, indexes] = spellingsOf(join(dirname(from), plain), by);
  // Between the two comes a folder's package.json, which may name another file as its main one.
  const found = existing(files) ?? packages.resolve(plain, from, by);
  return typeof found === 'string' ? found : (existing(indexes) ?? found);
}

function resolved(
  request: ModuleRequest,
  from: string,
  read: Read,
  packages: Packages,
): ModuleRequest {
  const found = locate(request, from, read, packages);
  if (typeof found !== 'string') return { ...request, missing: found };
  if (packages.withholds?.(found))
    return { ...request, missing: notFound(request.specifier, request.by, PRIVATE) };
  if (!found.startsWith('node:')) return { ...request, path: found };
  const builtin = found.slice('node:'.length);
  if (isBuiltin(builtin)) return { ...request, builtin };
  const message = `The module ${found} is not available on the simulated machine.`;
  return { ...request, missing: { code: 'ERR_UNKNOWN_BUILTIN_MODULE', message } };
}

function moduleOfJson(path: string, source: string): string {
  const text = source.replace(/^\uFEFF/, '');
  try {
    JSON.parse(text);
  } catch (error) {
    throw new EngineError('syntax', `${path}: ${(error as Error).message}`, { file: path });
  }
  return `export default JSON.parse(${JSON.stringify(text)})`;
}

export function evaluateProgram(compiled: CompiledProgram): Program {
  const modules = Object.entries(compiled).map(([file, { code, ...info }]) => {
    try {
      const factory: LoadedModule['factory'] = new Function(`'use strict';return ${code}`)();
      return [file, { ...info, factory }];
    } catch (error) {
      // The parser knows syntax that an older engine may not.
      throw new EngineError('syntax', `${file}: ${(error as Error).message}`, { file });
    }
  });
  return Object.fromEntries(modules);
}
