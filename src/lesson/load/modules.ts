// Finds and compiles all the code of a lesson, and names each file by its path in the program.

import { relative, resolve } from 'node:path';
import {
  createBuilder,
  hasDefaultExport,
  ownPathsOf,
  reachedFrom,
  seenFrom,
  type CompiledProgram,
} from '../../javascript/from-disk.ts';
import { folderOfAll } from '../../project/layout.ts';
import type { RealProject } from '../../project/real-project.ts';
import { isPython } from '../../python/files.ts';
import type { RunSpec } from '../../trace/spec.ts';
import { failOn, quote, type Blame, type Mistake } from '../mistakes.ts';
import type { LessonFile } from '../schema.ts';
import type { Code } from './captions.ts';
import { compileFiles, posixPath } from './compile-files.ts';
import { highlightOnce } from './highlight-once.ts';
import { mentionsIn, type Modules } from './mentions.ts';
import { pythonModules } from './python-modules.ts';
import type { Reader } from './reader.ts';

export function loadModules(
  folder: string,
  written: LessonFile,
  reader: Reader,
  blame: Blame,
  project?: RealProject,
): Modules {
  const fileOf = (file: string): string => resolve(folder, file.replaceAll('\\', '/'));
  const textOf = (file: string): string => reader.source(fileOf(file))!;
  const mentions = mentionsIn(written);
  failOn(
    mentions.flatMap(({ file, field }): Mistake[] => {
      const message = `There is no file ${quote(file)}. Give its path from the lesson's folder.`;
      return reader.bytes(fileOf(file)) ? [] : [blame(field, message)];
    }),
  );
  const named = mentions.filter(({ use }) => use === 'text').map(({ file }) => fileOf(file));
  if (mentions.some(({ file, use }) => use !== 'text' && isPython(file))) {
    const modules = pythonModules(mentions, written, fileOf, reader, blame, project);
    return { ...modules, dataFiles: named };
  }

  const entries = mentions.filter(({ use }) => use !== 'text').map(({ file }) => fileOf(file));
  const { challenge } = written;
  const builder = createBuilder(entries[0], project);
  const asWritten = compileFiles(entries, reader, builder);
  const mended =
    challenge &&
    compileFiles(entries, reader, builder, (file) =>
      file === fileOf(challenge.file) ? fileOf(challenge.solution) : file,
    );
  // A reader who pastes the solution needs whatever it imports.
  const everything = { ...mended, ...asWritten };
  const root = project?.top ?? folderOfAll(ownPathsOf(everything));
  const pathOf = (file: string): string => posixPath(relative(root, fileOf(file)));

  const scripts = mentions.filter(({ use }) => use === 'script');
  function finish(compiled: CompiledProgram): CompiledProgram {
    const modules = seenFrom(root, compiled);
    for (const { file } of scripts) modules[pathOf(file)].source = textOf(file);
    return modules;
  }
  const program = finish(everything);
  const sources = Object.fromEntries(
    [
      ...ownPathsOf(program).map((path) => [path, reader.source(resolve(root, path))!]),
      ...Object.entries(builder.packageSources(program)),
    ].map(([path, text]) => [path, highlightOnce(path, text)]),
  );
  failOn(
    mentions
      .filter(({ file, use }) => use === 'rule' && !hasDefaultExport(program, pathOf(file)))
      .map(({ field, file }) =>
        blame(field, `${pathOf(file)} has no default export. Export the rule so.`),
      ),
  );

  function codeOf({ stages }: RunSpec, focus: string | undefined): Code {
    const started = stages.flat().map(({ file }) => file);
    const paths = reachedFrom([...started, ...scripts.map(({ file }) => pathOf(file))], program);
    return {
      texts: new Map(paths.map((path) => [path, sources[path].text])),
      focusFiles: paths.filter((path) =>
        program[path].functions.some(({ name }) => name === focus),
      ),
    };
  }
  return {
    program,
    solved: mended && finish(mended),
    sources,
    licenses: builder.licenses(),
    dataFiles: [...named, ...ownPathsOf(everything).filter((path) => path.endsWith('.json'))],
    pathOf,
    textOf,
    codeOf,
  };
}
