// `stepboard serve`: shows a course as `build` would write it. A lesson is run when it is first opened.

import { loadCourse } from '../lesson/load/course.ts';
import { createReader } from '../lesson/load/reader.ts';
import { siteOf } from '../site/site.ts';
import { BUILT_IN_COURSE, DIST } from './package.ts';
import { keepServing } from './preview.ts';

export function serve(directory = BUILT_IN_COURSE, port?: number): Promise<never> {
  if (!createReader().names(directory)) {
    throw new Error(`There is no folder ${directory}. Start a course with "stepboard new".`);
  }
  return keepServing(
    directory,
    async (reader, scripts) => siteOf(loadCourse(directory, reader), DIST, console.error, scripts),
    { port },
  );
}
