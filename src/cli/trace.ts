// `stepboard trace`: runs a file on the simulated machine and prints its output or its steps.

import { once } from 'node:events';
import { refusalOf, softLimitBehind } from '../machine/ends.ts';
import { run } from '../machine/run.ts';
import { isPython } from '../python/files.ts';
import { outcomeOf } from '../trace/outcome-of.ts';
import { LIMITS } from '../trace/limits.ts';
import type { End, ProcessRecord, Trace } from '../trace/trace.ts';
import { errorWords } from './error-words.ts';
import type { ProgramOptions } from './program-options.ts';
import { watchForStall } from './program-stall.ts';
import { endOnOutputError, loadProgram, tellOfWithheld } from './program.ts';

const STEPS_PER_WRITE = 10_000;

export async function trace(options: ProgramOptions & { plan?: string }): Promise<void> {
  const { runtime, spec, project } = await loadProgram(options);
  const result = await run(runtime, { ...spec, plan: options.plan }, watchForStall());
  // A child's failure is its parent's business, unless the machine itself gave up on it.
  const judged = result.processes.filter(
    ({ role, end }) => role !== 'child' || statusOf(end) === 2,
  );
  process.exitCode = Math.max(...judged.map(({ end }) => statusOf(end)));

  endOnOutputError();
  if (options.json) await printJson(result);
  else printOutput(result);

  for (const one of judged) {
    const prefix = result.processes.length > 1 ? `process ${result.processes.indexOf(one)}: ` : '';
    if (statusOf(one.end) > 0) console.error(prefix + complaintOf(one));
  }
  // The error of a call that goes too deep names its limit already.
  if (result.softLimit !== 'depth') {
    const limit = softLimitBehind(result);
    if (limit) console.error(`stepboard: ${limit.message}`);
  }
  tellOfWithheld(project, result.moves);
}

function statusOf(end: End): number {
  if (end.kind === 'threw') return refusalOf(end) ? 2 : 1;
  return end.kind === 'stuck' || end.kind === 'limit' ? 2 : 0;
}

function complaintOf({ end, file: entry }: ProcessRecord): string {
  if (!('error' in end)) {
    const awaited = isPython(entry) ? 'a future' : 'a promise';
    return `${entry} is stuck: it waits for ${awaited} that nothing can settle.`;
  }
  const { file, line, limit } = end.error;
  const parts = [`${file ?? entry}${line ? `:${line}` : ''}:`, errorWords(end.error)];
  if (limit === 'depth')
    parts.push(`(the call depth limit is ${LIMITS.depth.toLocaleString('en')})`);
  return parts.join(' ');
}

function printOutput({ output, processes }: Trace): void {
  const printed = output.filter(({ process }) => processes[process].role !== 'child');
  let pending = '';
  printed.forEach(({ stream, text }, index) => {
    pending += text;
    if (printed[index + 1]?.stream === stream) return;
    process[stream].write(pending);
    pending = '';
  });
}

/** In pieces, since the text of a long run is too large to hold. */
async function printJson(result: Trace): Promise<void> {
  const { site, frame, frames, sites, functions } = result.steps;
  const places = sites.map(
    ({ fn, line }) => `"file":${JSON.stringify(functions[fn].file)},"line":${line}}`,
  );
  let pending = '{"steps":[';
  for (let step = 0; step < site.length; step++) {
    pending += `${step > 0 ? ',' : ''}{"process":${frames.process[frame[step]]},${places[site[step]]}`;
    if ((step + 1) % STEPS_PER_WRITE > 0) continue;
    if (!process.stdout.write(pending)) await once(process.stdout, 'drain');
    pending = '';
  }
  process.stdout.write(`${pending}],${JSON.stringify(outcomeOf(result)).slice(1)}\n`);
}
