// What an element is to show, and how a course's lesson becomes that.

import type { EditingOptions, FigureOptions, Sandbox } from '../../figure/api.ts';
import type { Lesson } from '../../lesson/built.ts';
import type { Language } from '../../trace/words.ts';
import type { LessonDownload } from '../handover.ts';
import { courseUrl } from '../engines/engine-urls.ts';
import { Failure } from './failures.ts';
import { lessonEngine, type LessonEngine } from '../engines/lesson-engine.ts';
import { openLesson } from './open-lesson.ts';

export interface Exhibit extends Pick<FigureOptions, 'course' | 'origin'> {
  /** Equal for equal lessons, so that their figure can be kept. */
  key: string;
  lesson: Lesson;
  /** Where its course has it. Empty for code blocks. */
  path: string;
  /** The player that it was built with, if it was built. */
  player?: string;
  start(root: ShadowRoot): Started;
}

export interface Started extends LessonEngine, Pick<EditingOptions, 'openSandbox'> {
  /** Finds what the author of code blocks has named in vain. */
  review?(): Promise<Record<Language, string> | undefined>;
}

/** A part of the player that is a download of its own. */
export function downloaded<T>(part: Promise<T>): Promise<T> {
  return part.catch(() => {
    throw new Failure({ kind: 'download', url: `${courseUrl}assets/` });
  });
}

export async function exhibitOfCourse(download: LessonDownload): Promise<Exhibit> {
  const { course } = download;
  const opened = await openLesson(download);
  const { lesson } = opened;
  return {
    key: `${course}${lesson.id}`,
    lesson,
    course,
    path: `${course.pathname}${lesson.id}`,
    player: lesson.player,
    start(root) {
      const openSandbox = async (): Promise<Sandbox> =>
        (await import('../sandbox/sandbox.ts')).createSandbox(root, lesson.sources);
      return { ...lessonEngine(opened, openSandbox), openSandbox };
    },
  };
}
