// `stepboard build`: writes a course, or the player alone, as static files.

import { refuseEmptyNotices } from '../javascript/notices.ts';
import { loadCourse } from '../lesson/load/course.ts';
import { withEditions } from '../lesson/load/editions.ts';
import { count, shortPath } from '../lesson/mistakes.ts';
import { createReader } from '../lesson/load/reader.ts';
import { allFilesOf } from '../site/files.ts';
import { playerFiles } from '../site/player-files.ts';
import { siteOf } from '../site/site.ts';
import { writeSite } from '../site/write.ts';
import { BUILT_IN_COURSE, DIST } from './package.ts';

export async function build(directory = BUILT_IN_COURSE, out: string): Promise<void> {
  const course = loadCourse(directory, createReader());
  refuseEmptyNotices(course.lessons.flatMap(withEditions).flatMap(({ licenses }) => licenses));
  writeSite(await allFilesOf(siteOf(course, DIST, console.error)), out);
  const taken = new Set(
    course.lessons.flatMap(withEditions).flatMap(({ dataFiles }) => [...dataFiles]),
  );
  if (taken.size > 0) {
    const paths = [...taken].map((file) => shortPath(file)).sort();
    console.log(`${['The site holds these data files:', ...paths].join('\n  ')}\n`);
  }
  const figure = `<step-board lesson="${course.opening.lesson.id}"></step-board>`;
  report(count(course.lessons.length, 'lesson'), out, figure);
}

export function buildPlayer(out: string, withPython?: boolean): void {
  writeSite(playerFiles(DIST, withPython).files, out);
  const block = '<pre><code class="language-js">console.log(1 + 1);</code></pre>';
  report('the player', out, `<step-board>${block}</step-board>`);
}

function report(what: string, out: string, figure: string): void {
  console.log(`Wrote ${what} to ${shortPath(out)}.
Put that folder on a static host. Then, with its address for SITE, embed a figure:

  <script type="module" src="SITE/stepboard.js"></script>
  ${figure}

A page on another origin shows nothing unless the host sends this header with every file:

  Access-Control-Allow-Origin: *`);
}
