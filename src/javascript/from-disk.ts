// The way into the compiler under Node: runs files of the real disk, or builds them for a page.

import { isUtf8 } from 'node:buffer';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { dirname, isAbsolute, relative, resolve } from 'pathe';
import type { Runtime } from '../machine/runtime.ts';
import { EngineError } from '../trace/problem.ts';
import { checkSize } from '../trace/source-size.ts';
import { LINKS_PATH, linksText } from './compile/links-file.ts';
import { isPackagePath } from './compile/packages.ts';
import { installedPackages, type PackageOptions } from './compile/node-modules.ts';
import {
  compileBuiltins,
  compileProgram,
  compileRequest,
  compileText,
  evaluateProgram,
  type CompiledProgram,
  type Read,
} from './compile/program.ts';
import { nodeHost } from './host/node-host.ts';
import { originOf } from './modules/exports.ts';
import { withInstances } from './modules/instances.ts';
import type { CompileRequest } from './modules/loader.ts';
import { locationAt, locationOf } from './modules/locations.ts';
import type { Notice } from './notices.ts';
import { createRuntime } from './runtime.ts';

export type { CompiledProgram } from './compile/program.ts';
export { SOURCE_FILE } from './modules/specifiers.ts';

function readSource(file: string, path: string): string | undefined {
  if (!existsSync(file) || !statSync(file).isFile()) return undefined;
  checkSize(path, statSync(file).size);
  const bytes = readFileSync(file);
  // Nobody can mend a package, whose stray bytes are mostly in its authors' names.
  if (isUtf8(bytes) || isPackagePath(path)) return bytes.toString();
  throw new EngineError('syntax', `${path} is not UTF-8 text. Save it as UTF-8.`, { file: path });
}

/** The entries, and every path in the program, are from `folder`. Packages take no steps. */
export function runtimeOfFiles(
  folder: string,
  entries: string[],
  project?: PackageOptions['project'],
): Runtime {
  const packages = installedPackages({ entry: resolve(folder, entries[0]), base: folder, project });
  const read: Read = (path) => readSource(packages.fileOf(path), path);
  const found = new Map<string, ReturnType<CompileRequest>>();

  /** An absolute path, as `__dirname` gives, is one of the simulated machine's. */
  function onRealDisk(specifier: string, from: string): string {
    const location = locationAt(specifier);
    if (!location.startsWith('/')) return specifier;
    const file = packages.fileOf(relative(locationOf('.'), location));
    return `./${relative(dirname(packages.fileOf(from)), file)}`;
  }

  return createRuntime(evaluateProgram(compileProgram(entries, read, packages)), {
    ...nodeHost,
    builtinsFrom: compileBuiltins,
    compile: compileText,
    compileRequest(specifier, from, by) {
      const key = JSON.stringify([specifier, from, by]);
      if (!found.has(key)) {
        const asked = { specifier: onRealDisk(specifier, from), line: 0, by };
        const { request, modules } = compileRequest(asked, from, read, packages);
        found.set(key, { request, modules: withInstances(evaluateProgram(modules)) });
      }
      return found.get(key)!;
    },
  });
}

/** Compiles programs for a page. A package's file has the same path in each of them. */
export interface Builder {
  /** The program's own files have absolute POSIX paths, and `read` gives their text. */
  compile(entries: string[], read: Read): CompiledProgram;
  /** The text of the packages' files in that program, and what the sandbox needs to link them. */
  packageSources(program: CompiledProgram): Record<string, string>;
  /** The notices of all the packages. */
  licenses(): Notice[];
}

export function createBuilder(entry: string, project?: PackageOptions['project']): Builder {
  const packages = installedPackages({ entry, isOpen: true, project });
  const textOf: Read = (path) => readSource(packages.fileOf(path), path);
  return {
    compile: (entries, read) =>
      compileProgram(entries, (path) => (isPackagePath(path) ? textOf : read)(path), packages),
    packageSources(program) {
      const links = linksText(program);
      const paths = Object.keys(program).filter(isPackagePath);
      const texts = paths.map((path) => [path, readFileSync(packages.fileOf(path), 'utf8')]);
      return Object.fromEntries(links ? [...texts, [LINKS_PATH, links]] : texts);
    },
    licenses: packages.licenses,
  };
}

/** Its modules that are neither built in nor of a package. */
export function ownPathsOf(program: CompiledProgram): string[] {
  return Object.keys(program).filter((path) => !path.startsWith('node:') && !isPackagePath(path));
}

/** The same program, with nothing left in it of the folders above `root`. */
export function seenFrom(root: string, program: CompiledProgram): CompiledProgram {
  const shorten = (path: string): string => (isAbsolute(path) ? relative(root, path) : path);
  return Object.fromEntries(
    Object.entries(program).map(([path, module]) => {
      const requests = module.requests.map((request) =>
        request.path === undefined ? request : { ...request, path: shorten(request.path) },
      );
      return [shorten(path), { ...module, requests }];
    }),
  );
}

/** Those modules, and all the files that they can load. */
export function reachedFrom(entries: string[], program: CompiledProgram): string[] {
  const paths = new Set(entries);
  for (const from of paths) {
    for (const { path } of program[from].requests) if (path) paths.add(path);
  }
  return [...paths];
}

/** Whether it may make a function from text as it runs, which a lesson's worker cannot do. */
export function needsCompiler(program: CompiledProgram): boolean {
  return Object.values(program).some((module) => module.makesFunctions);
}

export function hasDefaultExport(program: CompiledProgram, path: string): boolean {
  return originOf(program, { path }, 'default') !== undefined;
}
