// The exhibit of some code blocks. Nobody has compiled them or vouches for them, so they run in the
// sandbox as edits do.

import type { FigureOptions, Sandbox } from '../../figure/api.ts';
import { textsOf } from '../../figure/edit/edits.ts';
import { fetchViews } from '../../figure/picture/view-parts.ts';
import type { Lesson } from '../../lesson/built.ts';
import { BlockMistake, type BlockProgram } from '../../lesson/post/blocks.ts';
import { lessonOfBlocks } from '../../lesson/post/lesson-of-blocks.ts';
import { courseUrl } from '../engines/engine-urls.ts';
import type { EngineDownload } from '../handover.ts';
import { engineScript, takeOver } from '../sandbox/downloads.ts';
import { createSandbox, kindOf } from '../sandbox/sandbox.ts';
import type { Exhibit, Started } from './exhibit.ts';
import { Failure } from './failures.ts';
import { LateSource } from './late-source.svelte.ts';

/** Only its run tells which views a program gets. Most get these, or text. */
const USUAL_VIEWS = [{ view: 'folder' }, { view: 'objects' }];

function lessonOf(program: BlockProgram): Lesson {
  try {
    return lessonOfBlocks(program);
  } catch (thrown) {
    throw thrown instanceof BlockMistake
      ? new Failure({ kind: 'blocks', words: thrown.words })
      : thrown;
  }
}

export function exhibitOfBlocks(
  program: BlockProgram,
  origin: Required<FigureOptions>['origin'],
  download?: EngineDownload,
): Exhibit {
  if (download) takeOver(download);
  const lesson = lessonOf(program);
  const texts = textsOf(lesson.sources);
  const sources = Object.entries(texts).map(([path, text]) => new LateSource(path, text));

  /** The line is free while the engine starts, so these cost no time. */
  async function fetchBehindEngine(): Promise<void> {
    await Promise.allSettled([engineScript(kindOf(texts))]);
    fetchViews(USUAL_VIEWS);
    await Promise.allSettled(sources.map((source) => source.colour()));
  }

  function start(root: ShadowRoot): Started {
    const sandbox = createSandbox(root, lesson.sources);
    const engine = sandbox.engineFor(texts);
    const review: Started['review'] = async () =>
      (await import('../../lesson/post/review.ts')).reviewOf(lesson, engine);
    void fetchBehindEngine();
    return {
      engine,
      // The code in a link runs only when its reader asks.
      review: origin === 'page' && (program.focus || program.watch) ? review : undefined,
      openSandbox: async (): Promise<Sandbox> => createSandbox(root, lesson.sources),
      close: sandbox.close,
    };
  }

  return {
    key: JSON.stringify([origin, lesson]),
    lesson: { ...lesson, sources: Object.fromEntries(sources.map((one) => [one.path, one])) },
    course: courseUrl,
    origin,
    path: '',
    start,
  };
}
