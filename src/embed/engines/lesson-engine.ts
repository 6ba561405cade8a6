// The engine of a published lesson: the runs that its build recorded, and for any other run the
// page's worker or, if the build could not compile the lesson, a sandbox.

import type { Sandbox } from '../../figure/api.ts';
import { once } from '../../trace/once.ts';
import { textsOf } from '../../figure/edit/edits.ts';
import type { PublishedLesson } from '../../lesson/published.ts';
import type { Engine } from '../../trace/engine.ts';
import { connect } from './page-worker.ts';
import { createEngineClient } from './engine-client.ts';
import { courseUrl } from './engine-urls.ts';
import { lateEngine } from './late-engine.ts';
import type { RecordedRuns } from './recorded-runs.ts';

export interface LessonEngine {
  engine: Engine;
  /** Gets all that the other scenarios need, and starts the page's worker. Rejects if that fails. */
  fetchAhead?(): Promise<void>;
  close(): void;
}

export interface OpenLesson {
  lesson: PublishedLesson;
  /** The URL of its folder, with a final slash. */
  folder: string;
  recorded: RecordedRuns;
}

const engineFor = createEngineClient<string>(connect);

function inPageWorker(program: string): LessonEngine {
  const start = once(async () => {
    connect().preload(program);
    return engineFor(program);
  });
  const engine = lateEngine(start);
  return { engine, fetchAhead: engine.prepare, close() {} };
}

/** A sandbox is a large download that most readers never need, so it is not fetched ahead. */
function inSandbox(lesson: PublishedLesson, openSandbox: () => Promise<Sandbox>): LessonEngine {
  let sandbox: Sandbox | undefined;
  let isClosed = false;
  const start = once(async () => {
    sandbox = await openSandbox();
    const engine = sandbox.engineFor(textsOf(lesson.sources));
    if (isClosed) sandbox.close();
    return engine;
  });
  function close(): void {
    isClosed = true;
    sandbox?.close();
  }
  return { engine: lateEngine(start), close };
}

export function lessonEngine(
  { lesson, folder, recorded }: OpenLesson,
  openSandbox: () => Promise<Sandbox>,
): LessonEngine {
  const live = lesson.program
    ? inPageWorker(folder + lesson.program)
    : inSandbox(lesson, openSandbox);
  const record: Engine['record'] = async (spec, watch, rule, signal) =>
    (await recorded.find(spec, watch, rule)) ?? live.engine.record(spec, watch, rule, signal);
  return {
    engine: { ...live.engine, record },
    async fetchAhead() {
      recorded.downloadScenarios();
      for (const path of lesson.parts.flatMap(([, paths]) => paths)) {
        import(/* @vite-ignore */ courseUrl + path).catch(() => {});
      }
      await live.fetchAhead?.();
    },
    close: live.close,
  };
}
