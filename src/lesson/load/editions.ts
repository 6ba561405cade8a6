// An edition is a lesson told again with other code, such as the same program in another language.
// It is made from the lesson by a table of replacements, and is then a lesson like any other.

import { isPython } from '../../python/files.ts';
import { pyodideFolder } from '../../python/installed.ts';
import { lessonOf, type LoadedLesson } from './lesson.ts';
import { CourseError, failOn, mistakesOf, quote, type Mistake } from '../mistakes.ts';
import type { Edition } from '../schema.ts';
import type { Reader } from './reader.ts';
import { replacerOf } from './replace.ts';

/** The editions after the first, which is the lesson as it is written. */
export function loadEditions(original: LoadedLesson, reader: Reader): LoadedLesson[] {
  const [, ...others] = original.written.editions ?? [];
  return others.flatMap((edition, index) =>
    edition.optional && !canRun(edition) ? [] : [loadEdition(original, edition, index + 1, reader)],
  );
}

function canRun({ replace }: Edition): boolean {
  try {
    if (Object.values(replace).some(isPython)) pyodideFolder();
    return true;
  } catch {
    return false;
  }
}

function loadEdition(
  { folder, json, blame }: LoadedLesson,
  edition: Edition,
  index: number,
  reader: Reader,
): LoadedLesson {
  const { replace, unused } = replacerOf(edition.replace);
  let loaded: LoadedLesson;
  try {
    loaded = lessonOf(folder, json, reader, { retelling: { edition, replace } });
  } catch (thrown) {
    throw new CourseError(inEdition(edition, mistakesOf(thrown)));
  }
  failOn(
    unused().map((piece) =>
      blame(
        ['editions', index, 'replace', piece],
        `Nothing in the lesson is ${quote(piece)}. Copy a whole string, a whole piece in backticks or a link's whole "at".`,
      ),
    ),
  );
  return loaded;
}

/** A mistake points at what the author wrote, which may be right for the lesson itself. */
export function inEdition(edition: Edition | undefined, mistakes: Mistake[]): Mistake[] {
  if (!edition) return mistakes;
  const prefix = `In the edition ${quote(edition.id)}:`;
  return mistakes.map((mistake) => ({ ...mistake, message: `${prefix} ${mistake.message}` }));
}

/** The lesson that an edition was made from, and then each edition of it. */
export function withEditions(loaded: LoadedLesson): LoadedLesson[] {
  return [loaded, ...loaded.editions];
}
