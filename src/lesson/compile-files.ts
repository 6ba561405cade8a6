// Compiles files of the real disk, and names them from the folder that holds them all.

import { dirname, relative, resolve, sep } from 'node:path';
import { compileProgram, type CompiledProgram } from '../javascript/compile/program.ts';
import { EngineError } from '../trace/problem.ts';
import { CourseError } from './mistakes.ts';
import type { Reader } from './reader.ts';

export const posixPath = (path: string): string => path.replaceAll(sep, '/');

/** By absolute path. `sourceOf` says which file's text stands at a path. */
export function compileFiles(
  entries: string[],
  reader: Reader,
  sourceOf = (file: string): string => file,
): CompiledProgram {
  try {
    return compileProgram(entries.map(posixPath), (path) => reader.source(sourceOf(resolve(path))));
  } catch (error) {
    if (!(error instanceof EngineError)) throw error;
    const { file = entries[0], line, message } = error.problem;
    const cause = message.replace(file, 'This').replace(/^This(:\d+)?: /, '');
    throw new CourseError([{ file: sourceOf(resolve(file)), line, message: cause }]);
  }
}

export function commonFolder(files: string[]): string {
  let folder = dirname(files[0]);
  const isOutside = (file: string): boolean => relative(folder, file).startsWith(`..${sep}`);
  while (files.some(isOutside)) folder = dirname(folder);
  return folder;
}

/** The same program, with nothing left in it of the folders above `root`. */
export function seenFrom(root: string, program: CompiledProgram): CompiledProgram {
  const shorten = (file: string): string => posixPath(relative(root, file));
  return Object.fromEntries(
    Object.entries(program).map(([file, module]) => {
      const requests = module.requests.map((request) =>
        request.path === undefined ? request : { ...request, path: shorten(request.path) },
      );
      return [shorten(file), { ...module, requests }];
    }),
  );
}

/** Those modules, and all that they import. */
export function reachedFrom(entries: string[], program: CompiledProgram): string[] {
  const paths = new Set(entries);
  for (const path of paths) {
    for (const { path: target } of program[path].requests) if (target) paths.add(target);
  }
  return [...paths];
}
