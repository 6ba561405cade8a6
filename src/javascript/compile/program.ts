// Compiles entry files with all that they import, and turns the result into something that runs.

// Unlike node:path's POSIX half, this keeps a Windows network path whole.
import { dirname, join } from 'pathe';
import { originOf, targetOf } from '../modules/exports.ts';
import { EngineError } from '../../trace/problem.ts';
import type { LoadedModule, ModuleRequest, Program } from '../program.ts';
import { compile, type CompiledModule } from './compile.ts';
import { syntaxError } from './parse.ts';

/** By POSIX path. */
export type CompiledProgram = Record<string, CompiledModule>;

/** Gives a file's text, or nothing if there is no such file. */
export type Read = (path: string) => string | undefined;

/**
 * Follows relative imports. Throws an `EngineError` that names the file and line at fault.
 * `compileOne` may answer from a cache.
 */
export function compileProgram(
  entries: string[],
  read: Read,
  compileOne = compile,
): CompiledProgram {
  const sources = new Map<string, string>();
  const modules = new Map<string, CompiledModule>();

  function exists(path: string): boolean {
    const source = sources.get(path) ?? read(path);
    if (source !== undefined) sources.set(path, source);
    return source !== undefined;
  }

  for (const file of entries) {
    if (!exists(file)) throw new EngineError('syntax', `Cannot find ${file}.`, { file });
  }
  // The map grows on the way.
  for (const [path, source] of sources) {
    const module = compileOne(path, path.endsWith('.json') ? moduleOfJson(path, source) : source);
    if (module.awaits && !entries.includes(path)) {
      const message = `${path}:${module.awaits}: Top-level await works only in the entry file`;
      throw new EngineError('refused', message, { file: path, line: module.awaits });
    }
    const requests = module.requests.map(({ specifier, line }): ModuleRequest => {
      if (!/^\.\.?(\/|$)/.test(specifier)) return { specifier, line };
      const found = spellingsOf(join(dirname(path), specifier)).find(exists);
      if (found === undefined) throw syntaxError(path, line, `Cannot find ${specifier}`);
      return { specifier, line, path: found };
    });
    modules.set(path, { ...module, requests });
  }
  const program = Object.fromEntries(modules);
  for (const path of modules.keys()) checkImports(program, path);
  return program;
}

/** TypeScript lets `./a.js` and `./a` stand for `./a.ts`. */
function spellingsOf(path: string): string[] {
  if (/\.([cm]?ts|json)$/.test(path)) return [path];
  if (/\.[cm]?js$/.test(path)) return [path, path.replace(/js$/, 'ts')];
  return ['.ts', '.js', '/index.ts', '/index.js'].map((ending) => join(path + ending));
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
  const module = program[path];
  const passedOn = module.exports
    .map(({ from }) => from)
    .filter((from) => typeof from !== 'number');
  for (const { request, name, line } of [...module.imports, ...passedOn]) {
    if (originOf(program, targetOf(module, request), name)) continue;
    throw syntaxError(path, line, `${module.requests[request].specifier} does not export ${name}`);
  }
}

/** An ES module whose default export is the `Program`. Loading it needs no `eval`. */
export function programText(compiled: CompiledProgram): string {
  const modules = Object.entries(compiled).map(
    ([path, { code, ...info }]) =>
      `[${JSON.stringify(path)}]:{factory:${code},...${JSON.stringify(info)}}`,
  );
  return `export default {${modules.join(',\n')}};\n`;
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
