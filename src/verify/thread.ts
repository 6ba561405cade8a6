// The thread on which `verify` searches.

import { workerData } from 'node:worker_threads';
import { expose, type Endpoint } from 'comlink';
import { describeComplaint, whyIncomplete, whyUnearned } from '../cli/explore-report.ts';
import type { ProgramOptions } from '../cli/program-options.ts';
import { loadProgram } from '../cli/program.ts';
import { explore, type Controls } from '../explore/explore.ts';
import type { Search, SearchOptions } from '../trace/outcome.ts';
import { verdictOf } from '../trace/verdict.ts';

export type SearchThread = typeof search;

const { beats, port } = workerData as { beats: Int32Array; port: Endpoint };
const heartbeat = (): void => void Atomics.add(beats, 0, 1);

async function search(
  options: ProgramOptions & SearchOptions,
  judge: Controls['judge'],
): Promise<{ result: Search; failure?: string }> {
  const loaded = await loadProgram(options);
  const { runtime, spec } = loaded;
  heartbeat();
  // Waiting, as for a slow rule, is no stall.
  setInterval(heartbeat, 1000);
  const result = await explore(
    runtime,
    spec,
    { ...options, stopAtComplaint: true },
    { judge, heartbeat },
  );
  const broken = result.outcomes.find(({ complaint }) => complaint);
  if (broken) return { result, failure: await describeComplaint(broken, loaded, options) };
  if (result.complete) return { result, failure: whyUnearned(result, spec) };
  return {
    result,
    failure: `${whyIncomplete(result, 'the option seconds')} ${verdictOf(result, 'en')}`,
  };
}

expose(search, port);
