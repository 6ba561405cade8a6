// Finds all the code of a Python lesson, and names each file by its path in the program.

import { relative, resolve } from 'node:path';
import { PythonProgram } from '../../languages/of-lesson.ts';
import type { RealProject } from '../../project/real-project.ts';
import { isPython } from '../../python/files.ts';
import { functionsIn, reachedFrom } from '../../python/outline.ts';
import { failOn, quote, type Blame } from '../mistakes.ts';
import type { LessonFile } from '../schema.ts';
import { commonFolder, posixPath } from './compile-files.ts';
import { highlightOnce } from './highlight-once.ts';
import type { Mention, Modules } from './mentions.ts';
import type { Reader } from './reader.ts';

/** `fileOf` gives the real path of a file that lesson.json names. */
export function pythonModules(
  mentions: Mention[],
  { challenge }: LessonFile,
  fileOf: (file: string) => string,
  reader: Reader,
  blame: Blame,
  project?: RealProject,
): Omit<Modules, 'dataFiles'> {
  const textOf = (file: string): string => reader.source(fileOf(file))!;
  const code = mentions.filter(({ use }) => use === 'module' || use === 'rule');
  failOn(
    code.flatMap(({ file, field, use }) => {
      if (!isPython(file)) {
        const message = `${quote(file)} is not Python, as the lesson's other code is. Write all of a lesson in one language.`;
        return blame(field, message);
      }
      if (use !== 'rule' || functionsIn(textOf(file)).includes('rule')) return [];
      return blame(field, 'This file has no rule. Write it as "def rule(outcome):".');
    }),
  );

  const asWritten = (file: string): string | undefined => reader.source(resolve(file));
  const mended = (file: string): string | undefined =>
    challenge && resolve(file) === fileOf(challenge.file)
      ? textOf(challenge.solution)
      : asWritten(file);
  // A reader who pastes the solution needs whatever it imports.
  const files = [asWritten, mended].flatMap((read) =>
    code.flatMap(({ file }) => reachedFrom(posixPath(fileOf(file)), read)),
  );
  const root = project?.top ?? commonFolder(files);
  const shorten = (file: string): string => posixPath(relative(root, file));
  const textsBy = (read: typeof asWritten): Record<string, string> =>
    Object.fromEntries(files.map((file) => [shorten(file), read(file)!]));
  const texts = textsBy(asWritten);
  const sources = Object.entries(texts).map(([path, text]) => [
    path,
    isPython(path) ? highlightOnce(path, text) : { text, tokens: [] },
  ]);

  return {
    program: new PythonProgram(texts),
    solved: challenge && new PythonProgram(textsBy(mended)),
    sources: Object.fromEntries(sources),
    licenses: [],
    pathOf: (file) => shorten(fileOf(file)),
    textOf,
    codeOf({ stages }, focus) {
      const reached = stages.flat().flatMap(({ file }) => reachedFrom(file, (path) => texts[path]));
      const paths = [...new Set(reached)].filter(isPython);
      return {
        texts: new Map(paths.map((path) => [path, texts[path]])),
        focusFiles: paths.filter((path) => focus && functionsIn(texts[path]).includes(focus)),
      };
    },
  };
}
