// `stepboard serve`: shows a course as `build` would write it.

import { loadCourse } from '../lesson/course.ts';
import { createReader } from '../lesson/reader.ts';
import { renderSite } from '../site/site.ts';
import { BUILT_IN_COURSE, DIST } from './package.ts';
import { keepServing } from './preview.ts';

export function serve(directory = BUILT_IN_COURSE, port?: number): Promise<never> {
  if (!createReader().names(directory)) {
    throw new Error(`There is no folder ${directory}. Start a course with "stepboard new".`);
  }
  return keepServing(
    directory,
    (reader, scripts) => renderSite(loadCourse(directory, reader), DIST, console.error, scripts),
    port,
  );
}
