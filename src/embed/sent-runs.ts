// An engine that answers from the runs that the build recorded, until the real one has started.

import type { PublishedLesson, SentRun } from '../lesson/published.ts';
import type { Engine, Recording } from '../trace/engine.ts';
import { unpackRecording, type Packed } from '../trace/packed-recording.ts';

interface Surroundings {
  /** Gives the JSON in a file of the lesson's folder. */
  fetchRun(file: string): Promise<Packed>;
  /** The engine failed while the reader had a sent run, so nobody was waiting for it. */
  onFailureBehind(thrown: unknown): void;
}

export function withSentRuns(
  live: Engine,
  { scenarios, sentRuns, engineStart }: PublishedLesson,
  { fetchRun, onFailureBehind }: Surroundings,
): Engine {
  const offered = new Set(sentRuns);

  function sentRunFor(...[spec, ...rest]: Parameters<Engine['record']>): SentRun | undefined {
    const [wanted, asked] = [JSON.stringify(spec), JSON.stringify(rest)];
    const ids = scenarios.filter((one) => JSON.stringify(one.spec) === wanted).map(({ id }) => id);
    return [...offered].find((run) => run.asked === asked && ids.includes(run.scenario));
  }

  async function unpack(run: SentRun): Promise<Recording> {
    return unpackRecording('file' in run ? await fetchRun(run.file) : run.recording);
  }

  async function recordLive(...request: Parameters<Engine['record']>): Promise<Recording> {
    const recording = await live.record(...request);
    offered.clear();
    return recording;
  }

  return {
    ...live,
    async record(...request) {
      const run = sentRunFor(...request);
      const sent = run && (await unpack(run).catch(() => undefined));
      if (!sent) return recordLive(...request);
      // A figure that asks for this run again wants its gaps filled.
      if (sent.page.gaps) offered.delete(run);
      if (engineStart === 'behind') recordLive(...request).catch(onFailureBehind);
      return sent;
    },
  };
}
