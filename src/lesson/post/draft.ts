// Drafts the lesson's folder that a figure in a post is short for.

import { endName } from '../../replay/captions.ts';
import { runnerOf } from '../check/runner.ts';
import { lessonOf } from '../load/lesson.ts';
import { createReader } from '../load/reader.ts';
import type { LessonFile } from '../schema.ts';
import { filesOf } from './files.ts';
import { lessonFileOf } from './lesson-file.ts';
import type { PostedFigure } from './markdown.ts';
import type { Files } from './roles.ts';

/** The tag's `plan` is for the scenario that it opens on. Throws a `BlockMistake`. */
export function draftOfFigure({ program, attributes }: PostedFigure): {
  files: Files;
  lesson: LessonFile;
} {
  const files = filesOf(program.blocks);
  const lesson = lessonFileOf(files, program);
  const { scenarios } = lesson;
  const opening = scenarios.find(({ id }) => id === attributes.scenario) ?? scenarios[0];
  opening.plan = attributes.plan || opening.plan;
  // Under a blog's `"type": "module"`, a block that calls `require` would stop working.
  const needsPackage =
    !files.has('package.json') && [...files.keys()].some((path) => path.endsWith('.js'));
  if (needsPackage) files.set('package.json', '{}\n');
  return { files, lesson };
}

/** With each scenario stating how it ends. The lesson's code must be in the folder. */
export async function withResults(lesson: LessonFile, folder: string): Promise<LessonFile> {
  const loaded = lessonOf(folder, JSON.stringify(lesson), createReader());
  const runner = runnerOf(loaded);
  const scenarios: LessonFile['scenarios'] = [];
  for (const [index, scenario] of loaded.lesson.scenarios.entries()) {
    const { processes } = await runner.trace(scenario);
    const ends = processes.flatMap(({ role, end }) => (role === 'recover' ? [] : endName(end)));
    scenarios.push({ ...lesson.scenarios[index], expect: { ends } });
  }
  return { ...lesson, scenarios };
}
