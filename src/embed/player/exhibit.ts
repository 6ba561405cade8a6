// What an element is to show: a course's lesson, or the lesson that some code blocks make.

import type { EditingOptions, FigureOptions, Sandbox } from '../../figure/api.ts';
import { textsOf } from '../../figure/edit/edits.ts';
import { hasPythonBlock, type BlockProgram } from '../../lesson/post/blocks.ts';
import type { Lesson } from '../../lesson/built.ts';
import type { Language } from '../../trace/words.ts';
import type { LessonDownload } from '../handover.ts';
import { courseUrl } from '../engines/engine-urls.ts';
import { Failure } from './failures.ts';
import { lessonEngine, type LessonEngine } from '../engines/lesson-engine.ts';
import { openLesson } from './open-lesson.ts';
import { engineScript } from '../sandbox/downloads.ts';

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

interface Started extends LessonEngine, Pick<EditingOptions, 'openSandbox'> {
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

/** Nobody has compiled these or vouches for them, so they run in the sandbox as edits do. */
export async function exhibitOfBlocks(
  program: BlockProgram,
  origin: Required<FigureOptions>['origin'],
): Promise<Exhibit> {
  const isPython = hasPythonBlock(program);
  // The largest download goes first, and the round trips of all the others pass while it comes.
  void engineScript(isPython ? 'python' : 'javascript');
  const [{ BlockMistake, lessonOfBlocks }, { createSandbox }, python] = await downloaded(
    Promise.all([
      import('../../lesson/post/lesson-of-blocks.ts'),
      import('../sandbox/sandbox.ts'),
      isPython ? import('@lezer/python') : undefined,
    ]),
  );
  let lesson: Lesson;
  try {
    lesson = lessonOfBlocks(program, python?.parser);
  } catch (thrown) {
    throw thrown instanceof BlockMistake
      ? new Failure({ kind: 'blocks', words: thrown.words })
      : thrown;
  }
  return {
    key: JSON.stringify([origin, lesson]),
    lesson,
    course: courseUrl,
    origin,
    path: '',
    start(root) {
      const sandbox = createSandbox(root, lesson.sources);
      const engine = sandbox.engineFor(textsOf(lesson.sources));
      const review: Started['review'] = async () =>
        (await import('../../lesson/post/review.ts')).reviewOf(lesson, engine);
      return {
        engine,
        // The code in a link runs only when its reader asks.
        review: origin === 'page' && (program.focus || program.watch) ? review : undefined,
        openSandbox: async (): Promise<Sandbox> => createSandbox(root, lesson.sources),
        close: sandbox.close,
      };
    },
  };
}
