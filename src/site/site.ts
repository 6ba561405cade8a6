// A whole site as files in memory: the player, the lessons' data and the pages.

import { readdirSync, readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { programText } from '../compile/program.ts';
import type { Course } from '../lesson/course.ts';
import { findingsOf } from '../lesson/findings.ts';
import { runnerOf } from '../lesson/runs.ts';
import type { Language } from '../trace/words.ts';
import { homePage } from './home-page.ts';
import type { Context, Preload } from './layout.ts';
import { lessonPage } from './lesson-page.ts';

/** By POSIX path from the root of the site. */
export type SiteFiles = Map<string, string | Buffer>;

/** `dist` is where the package has its browser bundles. Every page also loads `scripts`. */
export async function renderSite(
  course: Course,
  dist: string,
  scripts: string[] = [],
): Promise<SiteFiles> {
  const files: SiteFiles = new Map([
    ...filesIn(join(dist, 'player')),
    ...filesIn(join(dist, 'pages')),
  ]);
  const ofPlayer: Preload[] = JSON.parse(String(files.get('preload.json')));
  files.delete('preload.json');
  const preloads = (id: string): Preload[] => [
    ...ofPlayer,
    { rel: 'preload', as: 'fetch', crossorigin: '', href: `lessons/${id}/lesson.json` },
  ];
  const at = (root: string, language: Language): Context => ({
    course,
    language,
    root,
    preloads,
    scripts,
  });

  files.set('lessons/index.json', JSON.stringify(course.lessons.map(({ lesson }) => lesson.id)));
  for (const loaded of course.lessons) {
    const { lesson, program, attachments } = loaded;
    const findings = await findingsOf(loaded, runnerOf(loaded));
    files.set(
      `lessons/${lesson.id}/lesson.json`,
      JSON.stringify({ ...lesson, languages: course.languages }),
    );
    files.set(`lessons/${lesson.id}/program.js`, programText(program));

    for (const language of course.languages) {
      const folder = `${language}/${lesson.id}`;
      for (const [path, bytes] of attachments) files.set(`${folder}/${path}`, bytes);
      files.set(`${folder}/index.html`, lessonPage(at('../../', language), loaded, findings));
      if (loaded !== course.opening) continue;
      files.set(`${language}/index.html`, homePage(at('../', language), findings));
      if (language === course.languages[0]) {
        files.set('index.html', homePage(at('./', language), findings));
      }
    }
  }
  return files;
}

export function filesIn(folder: string): [string, Buffer][] {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name))
    .map((path) => [relative(folder, path).replaceAll(sep, '/'), readFileSync(path)]);
}
