// `stepboard build`: writes a course as a static site.

import { loadCourse } from '../lesson/course.ts';
import { count, shortPath } from '../lesson/mistakes.ts';
import { createReader } from '../lesson/reader.ts';
import { renderSite } from '../site/site.ts';
import { writeSite } from '../site/write.ts';
import { BUILT_IN_COURSE, DIST } from './package.ts';

export async function build(directory = BUILT_IN_COURSE, out: string): Promise<void> {
  const course = loadCourse(directory, createReader());
  writeSite(await renderSite(course, DIST, console.error), out);
  console.log(`Wrote ${count(course.lessons.length, 'lesson')} to ${shortPath(out)}.
Put that folder on any static host. Then, with its address for SITE, embed a figure:

  <script type="module" src="SITE/stepboard.js"></script>
  <step-board lesson="${course.opening.lesson.id}"></step-board>`);
}
