// Compiles entry files with all that they can load, and turns the result into something that runs.

// Unlike node:path's POSIX half, this keeps a Windows network path whole.
import { dirname, join } from 'pathe';
import { EngineError } from '../../trace/problem.ts';
import { originOf } from '../modules/exports.ts';
import { isNative, isRelative, spellingsOf } from '../modules/specifiers.ts';
import {
  FUNCTION_PATH,
  type Format,
  type LoadedModule,
  type Missing,
  type ModuleRequest,
  type Program,
} from '../program.ts';
import { builtinModule } from './builtins.ts';
import { compile, type CompiledModule } from './compile.ts';
import { NO_PACKAGES, type Packages } from './packages.ts';

/** By POSIX path. */
export type CompiledProgram = Record<string, CompiledModule>;

/** Gives a file's text, or nothing if there is no such file. */
export type Read = (path: string) => string | undefined;

/**
 * The built-in code that is reached through a global or a member, and not by an import of its own.
 * A program gets it if it has one of these words, and the module that offers it.
 */
const BROUGHT_BY_WORDS = [
  { path: 'node:internal/abort', words: /\b(AbortController|AbortSignal|EventTarget)\b/ },
  {
    path: 'node:internal/hash',
    words: /\b(createHash|createHmac|getHashes|hash)\b/,
    of: 'node:crypto',
  },
  { path: 'node:internal/compression', words: /(g|un)zip|(de|in)flate/i, of: 'node:zlib' },
  { path: 'node:internal/random', words: /\brandom(Bytes|Int)\b/, of: 'node:crypto' },
  { path: 'node:internal/parse-args', words: /\bparseArgs\b/, of: 'node:util' },
  { path: 'node:assert', words: /\bisDeepStrictEqual\b/, of: 'node:util' },
  { path: 'node:internal/file-streams', words: /(Read|Write)Stream\b|\breadLines\b/ },
  { path: 'node:internal/console', words: /\bConsole\b/ },
  { path: 'node:internal/intl', words: /\bDateTimeFormat\b/ },
  { path: 'node:internal/cp', words: /\bcp(Sync)?\b/ },
  { path: 'node:stream', words: /\bstdin\b/ },
  { path: 'node:readline', words: /\breadLines\b/ },
];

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
  const mentioned = new Set<(typeof BROUGHT_BY_WORDS)[number]>();
  // The set grows on the way.
  for (const path of paths) {
    const builtin = builtinModule(path);
    const module = builtin ?? compileFile(path, read, packages);
    modules.set(path, module);
    for (const needed of pathsOf(module.requests)) paths.add(needed);
    if (!builtin) {
      const text = [module.code, ...module.imports.map(({ name }) => name)].join(' ');
      for (const part of BROUGHT_BY_WORDS) if (part.words.test(text)) mentioned.add(part);
    }
    for (const part of mentioned) if (!part.of || paths.has(part.of)) paths.add(part.path);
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
  const requests = module.requests.map((request) => resolved(request, path, read, packages));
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
  const isOwn =
    isRelative(specifier) && !specifier.includes('node_modules/') && !packages.about(from).package;
  const spellings = isOwn ? spellingsOf(join(dirname(from), specifier), by) : [];
  return (
    spellings.find((path) => read(path) !== undefined) ?? packages.resolve(specifier, from, by)
  );
}

function resolved(
  request: ModuleRequest,
  from: string,
  read: Read,
  packages: Packages,
): ModuleRequest {
  const found = locate(request, from, read, packages);
  if (typeof found !== 'string') return { ...request, missing: found };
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

function checkImports(program: CompiledProgram, path: string): void {
  const { requests, imports, exports } = program[path];
  for (const { specifier, missing, by, line } of requests) {
    if (!missing || by) continue;
    const isFile = missing.code === 'ERR_MODULE_NOT_FOUND' && isRelative(specifier);
    const detail = isFile ? ({ reason: 'missing_file', subject: specifier } as const) : undefined;
    throw new EngineError('import', `${path}:${line}: ${missing.message}`, {
      file: path,
      line,
      detail,
    });
  }
  const passedOn = exports.map(({ from }) => from).filter((from) => typeof from !== 'number');
  for (const { request, name, line } of [...imports, ...passedOn]) {
    if (originOf(program, requests[request], name)) continue;
    const message = `${path}:${line}: ${requests[request].specifier} does not export ${name}`;
    const detail = { reason: 'missing_export', subject: `${name}` } as const;
    throw new EngineError('import', message, { file: path, line, detail });
  }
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
