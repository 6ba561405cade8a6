// Compiles files of the real disk, and names them from the folder that holds them all.

import { resolve, sep } from 'node:path';
import { createBuilder, type Builder, type CompiledProgram } from '../../javascript/from-disk.ts';
import { EngineError } from '../../trace/problem.ts';
import { CourseError } from '../mistakes.ts';
import type { Reader } from './reader.ts';

export const posixPath = (path: string): string => path.replaceAll(sep, '/');

/** The lesson's own files have absolute paths. `sourceOf` says which file's text stands at a path. */
export function compileFiles(
  entries: string[],
  reader: Reader,
  builder: Builder = createBuilder(entries[0]),
  sourceOf = (file: string): string => file,
): CompiledProgram {
  try {
    return builder.compile(entries.map(posixPath), (path) =>
      reader.source(sourceOf(resolve(path))),
    );
  } catch (error) {
    if (!(error instanceof EngineError)) throw error;
    const { file = entries[0], line, message } = error.problem;
    const cause = message.replace(file, 'This').replace(/^This(:\d+)?: /, '');
    throw new CourseError([{ file: sourceOf(resolve(file)), line, message: cause }]);
  }
}
