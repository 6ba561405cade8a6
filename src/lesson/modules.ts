// Finds and compiles all the code of a lesson, and names each file by its path in the program.

import { relative, resolve } from 'node:path';
import {
  createBuilder,
  hasDefaultExport,
  ownPathsOf,
  reachedFrom,
  seenFrom,
  SOURCE_FILE,
  type CompiledProgram,
} from '../javascript/from-disk.ts';
import type { RunSpec } from '../trace/spec.ts';
import type { Source } from './built.ts';
import type { Code } from './captions.ts';
import { commonFolder, compileFiles, posixPath } from './compile-files.ts';
import { highlight } from './highlight.ts';
import { failOn, quote, type Blame, type Field, type Mistake } from './mistakes.ts';
import type { Reader } from './reader.ts';
import type { LessonFile } from './schema.ts';
import { fieldOf, ruleOf, runnablesOf, specOf } from './written.ts';

export interface Modules {
  program: CompiledProgram;
  /** The same, with the challenge's solution in place of its broken code. */
  solved?: CompiledProgram;
  sources: Record<string, Source>;
  /** The notices of the packages that it uses, as Markdown. Empty if it uses none. */
  licenses: string;
  /** These two take a file as lesson.json names it. */
  pathOf(file: string): string;
  textOf(file: string): string;
  /** What a run can step through. */
  codeOf(spec: RunSpec, focus: string | undefined): Code;
}

/** A file that lesson.json names. A `script` lies on the disk, where a program can start it. */
interface Mention {
  file: string;
  field: Field;
  use: 'module' | 'rule' | 'script' | 'text';
}

export function loadModules(
  folder: string,
  written: LessonFile,
  reader: Reader,
  blame: Blame,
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

  const entries = mentions.filter(({ use }) => use !== 'text').map(({ file }) => fileOf(file));
  const { challenge } = written;
  const builder = createBuilder(entries[0]);
  const asWritten = compileFiles(entries, reader, builder);
  const mended =
    challenge &&
    compileFiles(entries, reader, builder, (file) =>
      file === fileOf(challenge.file) ? fileOf(challenge.solution) : file,
    );
  // A reader who pastes the solution needs whatever it imports.
  const everything = { ...mended, ...asWritten };
  const root = commonFolder(ownPathsOf(everything));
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
    ].map(([path, text]) => [path, highlight(text)]),
  );
  failOn(
    mentions
      .filter(({ file, use }) => use === 'rule' && !hasDefaultExport(program, pathOf(file)))
      .map(({ field }) => blame(field, 'This file has no default export. Export the rule so.')),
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
    pathOf,
    textOf,
    codeOf,
  };
}

function mentionsIn(written: LessonFile): Mention[] {
  const mentions: Mention[] = [];
  const noteAs =
    (use: Mention['use']) =>
    (file: string, field: Field): string => (mentions.push({ file, field, use }), file);
  const onDisk = (file: string, field: Field): string =>
    noteAs(SOURCE_FILE.test(`${field.at(-1)}`) ? 'script' : 'text')(file, field);

  for (const runnable of runnablesOf(written)) {
    specOf(runnable, written, noteAs('module'), onDisk);
    const rule = ruleOf(runnable, written);
    if (rule) noteAs('rule')(rule.file, [...fieldOf(runnable, 'rule'), 'file']);
  }
  if (written.challenge) {
    noteAs('module')(written.challenge.file, ['challenge', 'file']);
    noteAs('text')(written.challenge.solution, ['challenge', 'solution']);
  }
  return mentions;
}
