// Finds all the code of a Python lesson, and names each file by its path in the program.

import { join, relative, resolve } from 'node:path';
import { PythonProgram } from '../../languages/of-lesson.ts';
import { folderOfAll } from '../../project/layout.ts';
import type { RealProject } from '../../project/real-project.ts';
import { distributionsOf } from '../../python/distributions.ts';
import { sitePackagesFor } from '../../python/environment.ts';
import { isPython, PACKAGES_FOLDER } from '../../python/files.ts';
import { functionsIn, reachedFrom } from '../../python/outline.ts';
import { failOn, quote, type Blame } from '../mistakes.ts';
import type { LessonFile } from '../schema.ts';
import { posixPath } from './compile-files.ts';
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
  // Only a lesson over a project has its packages, so no other depends on where it is built.
  const site = project && sitePackagesFor(project.top, relative(project.top, fileOf(code[0].file)));
  const moreRoots = site ? [posixPath(site)] : [];
  const isInstalled = (file: string): boolean =>
    moreRoots.some((one) => file.startsWith(`${one}/`));
  // A reader who pastes the solution needs whatever it imports.
  const files = [asWritten, mended].flatMap((read) =>
    code.flatMap(({ file }) => reachedFrom(posixPath(fileOf(file)), read, moreRoots)),
  );
  const root = project?.top ?? folderOfAll(files);
  const inSite = (file: string): string => posixPath(relative(site!, file));
  const shorten = (file: string): string =>
    isInstalled(file) ? `${PACKAGES_FOLDER}/${inSite(file)}` : posixPath(relative(root, file));
  const used = site ? distributionsOf(site, files.filter(isInstalled).map(inSite)) : [];
  const besides = used.flatMap((one) =>
    Object.entries(one.files).map(([path, text]) => [`${PACKAGES_FOLDER}/${path}`, text]),
  );
  const textsBy = (read: typeof asWritten): Record<string, string> =>
    Object.fromEntries([...files.map((file) => [shorten(file), read(file)!]), ...besides]);
  const texts = textsBy(asWritten);
  const sources = Object.entries(texts).map(([path, text]) => [
    path,
    isPython(path) && !path.startsWith(`${PACKAGES_FOLDER}/`)
      ? highlightOnce(path, text)
      : { text, tokens: [] },
  ]);

  return {
    program: new PythonProgram(texts),
    solved: challenge && new PythonProgram(textsBy(mended)),
    sources: Object.fromEntries(sources),
    licenses: used.map(({ title, license, folder }) => ({
      title,
      text: license,
      supplement: join(folder, 'LICENSE'),
    })),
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
