// The thread on which `verify` searches.

import { parentPort, workerData } from 'node:worker_threads';
import { expose, type Endpoint } from 'comlink';
import { describeComplaint, whyIncomplete, whyUnearned } from '../cli/explore-report.ts';
import { memoryGuard, threadMemory } from '../cli/memory.ts';
import type { ProgramOptions } from '../cli/program-options.ts';
import { loadProgram } from '../cli/program.ts';
import { explore, type Controls } from '../explore/explore.ts';
import type { Search, SearchOptions } from '../trace/outcome.ts';
import { verdictOf } from '../trace/verdict.ts';

export type SearchThread = typeof search;

const DEFAULT_SECONDS = 60;

const { beats, port } = workerData as { beats: Int32Array; port: Endpoint };
const checkMemory = memoryGuard((message) => {
  parentPort!.postMessage(message);
  process.exit();
});

function heartbeat(): void {
  Atomics.add(beats, 0, 1);
  checkMemory();
}

/** An older Node can tell only that of the whole process. */
const {
  threadCpuUsage = process.cpuUsage,
}: { threadCpuUsage?: typeof process.cpuUsage; pid: number } = process;

/** A busy machine must not fail a right test, so the search goes by the time that it computes. */
function now(): number {
  const { user, system } = threadCpuUsage.call(process);
  return (user + system) / 1000;
}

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
    { ...options, seconds: options.seconds ?? DEFAULT_SECONDS, stopAtComplaint: true },
    { judge, heartbeat, now, memoryUsed: threadMemory },
  );
  const broken = result.outcomes.find(({ complaint }) => complaint);
  if (broken) return { result, failure: await describeComplaint(broken, loaded, options) };
  if (result.complete) return { result, failure: whyUnearned(result, spec) };
  return {
    result,
    failure: `${whyIncomplete(result, (option) => `"${option}"`)} ${verdictOf(result, 'en')}`,
  };
}

expose(search, port);
