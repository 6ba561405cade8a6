// The runs that the build recorded for a lesson. All figures of that lesson share them.

import { once } from '../../trace/once.ts';
import { askedFor } from '../../lesson/built.ts';
import type { PublishedLesson, PublishedRun } from '../../lesson/published.ts';
import type { Asked, Recording } from '../../trace/engine.ts';
import type { Packed } from '../../trace/packed-data.ts';
import { unpackRecording } from '../../trace/packed-recording.ts';

export interface RecordedRuns {
  /** Nothing if the build has no such run, or if it cannot be downloaded. */
  find(...asked: Asked): Promise<Recording | undefined>;
  /** Downloads the run of each scenario, so that choosing one takes no time and no network. */
  downloadScenarios(): void;
}

function keyOf(...[{ plan = '', ...spec }, watch, rule]: Asked): string {
  return JSON.stringify([spec, plan, watch, rule]);
}

/** `folder` is the URL of the lesson's folder, with a final slash. */
export function recordedRuns(lesson: PublishedLesson, folder: string): RecordedRuns {
  const runs = new Map(
    lesson.recorded.map((run) => {
      const scenario = lesson.scenarios.find(({ id }) => id === run.scenario)!;
      return [keyOf(...askedFor(scenario, run.plan)), run];
    }),
  );
  const download = once(async (run: PublishedRun): Promise<Packed> =>
    'file' in run ? (await fetch(folder + run.file)).json() : run.packed,
  );
  const unpack = once(async (run: PublishedRun) => {
    const packed = await download(run);
    return packed === null ? undefined : unpackRecording(packed);
  });
  return {
    async find(...asked) {
      const run = runs.get(keyOf(...asked));
      return run && unpack(run).catch(() => undefined);
    },
    downloadScenarios() {
      for (const run of lesson.recorded) if (run.plan === undefined) void download(run);
    },
  };
}
