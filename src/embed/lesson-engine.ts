// The engine of a published lesson: its sent runs, and behind them the page's worker.

import type { PublishedLesson } from '../lesson/published.ts';
import type { Engine } from '../trace/engine.ts';
import type { Packed } from '../trace/packed-recording.ts';
import { connect } from './connection.ts';
import { createEngineClient } from './engine-client.ts';
import { withSentRuns } from './sent-runs.ts';

const engineFor = createEngineClient<string>(connect);

export function lessonEngine(
  course: URL,
  lesson: PublishedLesson,
  onFailureBehind: (thrown: unknown) => void,
): Engine {
  const folder = `${course}lessons/${lesson.id}/`;
  const program = folder + lesson.program;
  const worker = engineFor(program);
  const live: Engine = {
    ...worker,
    record(...request) {
      connect().preload(program);
      return worker.record(...request);
    },
  };
  const fetchRun = async (file: string): Promise<Packed> => (await fetch(folder + file)).json();
  return withSentRuns(live, lesson, { fetchRun, onFailureBehind });
}
