// A whole site as files in memory: the player, the lessons' data and the pages.

import { join } from 'node:path';
import { answerOf } from '../lesson/check/answer.ts';
import type { Lesson } from '../lesson/built.ts';
import type { Course } from '../lesson/load/course.ts';
import { inEdition, withEditions } from '../lesson/load/editions.ts';
import { rememberingEngineOf } from '../lesson/engine.ts';
import type { LoadedLesson } from '../lesson/load/lesson.ts';
import { CourseError, mistakesOf, type Mistake } from '../lesson/mistakes.ts';
import { placeOfLink } from '../lesson/prose-link.ts';
import { runnerOf } from '../lesson/check/runner.ts';
import { hasPython } from '../python/files.ts';
import type { Engine } from '../trace/engine.ts';
import type { Language } from '../trace/words.ts';
import { filesIn, hashOf, NOT_FOUND_PAGE, type Site } from './files.ts';
import { guidePage } from './guide-page.ts';
import { homePage } from './home-page.ts';
import type { Context } from './layout.ts';
import { lessonFiles } from './lesson-files.ts';
import { lessonPage } from './lesson-page.ts';
import { notFoundPage } from './not-found-page.ts';
import { playerFiles } from './player-files.ts';
import { primaryFigure } from './poster.ts';
import { storySteps } from './story-steps.ts';

/** Where a page stands, by the way from it up to the root of the site. */
type ContextAt = (root: string, language: Language) => Context;

/**
 * `dist` is where the package has its browser bundles. Every page also loads `scripts`.
 * Changed code still runs: what no longer fits it is left out, and `warn` hears of that.
 */
export function siteOf(
  course: Course,
  dist: string,
  warn: (text: string) => void,
  scripts: string[] = [],
): Site {
  const lessons = course.lessons.flatMap(withEditions);
  const withPython = course.python || lessons.some(({ lesson }) => hasPython(lesson.sources));
  const { files, player } = playerFiles(dist, withPython, scripts);
  for (const [path, content] of filesIn(join(dist, 'pages'))) files.set(path, content);
  const current = (path: string): string => `${path}?v=${hashOf(files.get(path)!)}`;
  const at: ContextAt = (root, language) => ({
    course,
    language,
    root,
    player,
    style: current('site.css'),
    scripts: [current('stepboard.js'), current('site.js'), ...scripts],
  });

  files.set('lessons/index.json', JSON.stringify(lessons.map(({ lesson }) => lesson.id)));
  files.set(NOT_FOUND_PAGE, notFoundPage(course, dist, scripts));
  for (const guide of course.guides) {
    for (const language of course.languages) {
      const folder = `${language}/${guide.id}`;
      for (const [path, bytes] of guide.attachments) files.set(`${folder}/${path}`, bytes);
      files.set(`${folder}/index.html`, guidePage(at('../../', language), guide));
    }
  }
  const deferred = lessons.map((loaded) => ({
    prefixes: prefixesOf(loaded, course),
    render: () => renderLesson(loaded, at, warn),
  }));
  return { files, deferred };
}

function prefixesOf(loaded: LoadedLesson, { languages, opening }: Course): string[] {
  const own = ['lessons', ...languages].map((folder) => `${folder}/${loaded.lesson.id}/`);
  const homes = ['index.html', ...languages.map((language) => `${language}/index.html`)];
  return loaded === opening ? [...own, ...homes] : own;
}

/** A lesson's data and pages. The opening lesson also has the home pages, which show its figure. */
async function renderLesson(
  loaded: LoadedLesson,
  at: ContextAt,
  warn: (text: string) => void,
): Promise<Site> {
  const { course, player } = at('./', 'en');
  const engine = rememberingEngineOf(loaded.program);
  const { lesson, answer, leftOut } = await whatFits(loaded, engine);
  if (leftOut.length > 0) {
    const { message } = new CourseError(inEdition(loaded.edition, leftOut));
    warn(`${message}\n\nUntil then, the site leaves those out.\n`);
  }
  const published = { ...loaded, lesson: { ...lesson, languages: course.languages } };
  const { files, deferred, opening } = await lessonFiles(published, engine, player);

  for (const language of course.languages) {
    const folder = `${language}/${lesson.id}`;
    const figure = await primaryFigure(lesson, engine, language, { fill: true });
    for (const [path, bytes] of loaded.attachments) files.set(`${folder}/${path}`, bytes);
    files.set(
      `${folder}/index.html`,
      lessonPage(at('../../', language), loaded, figure, opening, answer),
    );
    if (loaded !== course.opening) continue;
    const place = placeOfLink(course.story[0]?.link ?? '');
    const hero = await primaryFigure(lesson, engine, language, { fill: true, place });
    const steps = await storySteps(course, lesson, engine);
    files.set(`${language}/index.html`, homePage(at('../', language), hero, steps));
    if (language === course.languages[0]) {
      files.set('index.html', homePage(at('./', language), hero, steps));
    }
  }
  return { files, deferred };
}

interface Fitting {
  /** Without the scenarios that cannot be run. */
  lesson: Lesson;
  /** The prediction's right option, if it has just one. */
  answer?: number;
  leftOut: Mistake[];
}

/** Throws if the opening scenario cannot be run, since the page is made from it. */
async function whatFits(loaded: LoadedLesson, engine: Engine): Promise<Fitting> {
  const runner = runnerOf(loaded, engine);
  const leftOut = [...loaded.untied];
  const leaveOut = (thrown: unknown): undefined => void leftOut.push(...mistakesOf(thrown));
  const [opening, ...others] = loaded.lesson.scenarios;
  await runner.trace(opening);
  const scenarios = [opening];
  for (const scenario of others) {
    if (await runner.trace(scenario).catch(leaveOut)) scenarios.push(scenario);
  }
  const answer = await answerOf(loaded, runner).catch(leaveOut);
  return { lesson: { ...loaded.lesson, scenarios }, answer, leftOut };
}
