// A whole site as files in memory: the player, the lessons' data and the pages.

import { join } from 'node:path';
import { answerOf } from '../lesson/answer.ts';
import type { Course } from '../lesson/course.ts';
import { engineOf } from '../lesson/engine.ts';
import { CourseError, mistakesOf } from '../lesson/mistakes.ts';
import { runnerOf } from '../lesson/runs.ts';
import type { Language } from '../trace/words.ts';
import { filesIn, type SiteFiles } from './files.ts';
import { primaryFigure } from './first-frame.ts';
import { homePage } from './home-page.ts';
import type { Context, Preload } from './layout.ts';
import { lessonFiles } from './lesson-files.ts';
import { lessonPage } from './lesson-page.ts';

/**
 * `dist` is where the package has its browser bundles. Every page also loads `scripts`.
 * Changed code still runs: words that no longer fit it are left out, and `warn` hears which.
 */
export async function renderSite(
  course: Course,
  dist: string,
  warn: (text: string) => void,
  scripts: string[] = [],
): Promise<SiteFiles> {
  const files: SiteFiles = new Map([
    ...filesIn(join(dist, 'player')),
    ...filesIn(join(dist, 'pages')),
  ]);
  const player: string = JSON.parse(String(files.get('player.json')));
  const preloads = (): Preload[] => [{ rel: 'modulepreload', href: player }];
  const at = (root: string, language: Language): Context => ({
    course,
    language,
    root,
    preloads,
    scripts,
  });

  const unfitting = course.lessons.flatMap(({ untied }) => untied);
  files.set('lessons/index.json', JSON.stringify(course.lessons.map(({ lesson }) => lesson.id)));
  for (const loaded of course.lessons) {
    const { lesson, program, views, attachments } = loaded;
    const runner = runnerOf(loaded);
    // This names the field at fault, where the figure could only say that it cannot run.
    await runner.trace(lesson.scenarios[0]);
    const answer = await answerOf(loaded, runner).catch((thrown: unknown) => {
      unfitting.push(...mistakesOf(thrown));
      return undefined;
    });
    const engine = engineOf(program);
    const published = { lesson: { ...lesson, languages: course.languages }, program, views };
    for (const [name, text] of await lessonFiles(published, engine, player)) {
      files.set(`lessons/${lesson.id}/${name}`, text);
    }

    for (const language of course.languages) {
      const folder = `${language}/${lesson.id}`;
      const figure = await primaryFigure(lesson, engine, language, { fill: true });
      for (const [path, bytes] of attachments) files.set(`${folder}/${path}`, bytes);
      files.set(`${folder}/index.html`, lessonPage(at('../../', language), loaded, figure, answer));
      if (loaded !== course.opening) continue;
      files.set(`${language}/index.html`, homePage(at('../', language), figure));
      if (language === course.languages[0]) {
        files.set('index.html', homePage(at('./', language), figure));
      }
    }
  }
  if (unfitting.length > 0) {
    warn(`${new CourseError(unfitting).message}\n\nUntil then, the site leaves those out.\n`);
  }
  return files;
}
