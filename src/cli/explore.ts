// `stepboard explore`: lists the distinct outcomes of a file, each with a plan that replays it.

import { explore as search } from '../explore/explore.ts';
import type { FoundOutcome, Search, SearchOptions, SearchProgress } from '../trace/outcome.ts';
import { DEFAULT_SECONDS } from '../trace/outcome.ts';
import { detailsOf, headlineOf } from '../trace/verdict.ts';
import { counted } from '../trace/words.ts';
import { progressLine } from './explore-progress.ts';
import {
  describeComplaint,
  describeOutcome,
  whyIncomplete,
  whyUnearned,
} from './explore-report.ts';
import { collectSooner } from './memory.ts';
import type { ProgramOptions } from './program-options.ts';
import { watchForStall } from './program-stall.ts';
import { endOnOutputError, loadProgram, tellOfWithheld } from './program.ts';

/** Without `--json`, the outcomes past this many are only counted. */
const MOST_PRINTED = 50;

export async function explore(options: ProgramOptions & SearchOptions): Promise<void> {
  if (options.maxFaults && !options.faults) {
    throw new Error('--max-faults needs --faults, which names the kinds of fault to try.');
  }
  const loaded = await loadProgram(options);
  const { runtime, spec, rule } = loaded;
  // Ctrl-C prints what has been found so far.
  const interruption = new AbortController();
  process.once('SIGINT', () => interruption.abort());
  endOnOutputError();
  collectSooner();

  let seen = 0;
  function print(found: FoundOutcome[]): void {
    for (const outcome of found) {
      if (seen++ >= MOST_PRINTED || options.json || rule) continue;
      process.stdout.write(`Outcome ${seen}: ${describeOutcome(outcome, spec)}\n\n`);
    }
  }
  const { faults = [], seconds = DEFAULT_SECONDS } = options;
  const status = progressLine(process.stderr, { faults, seconds });
  function onProgress(progress: SearchProgress): void {
    status.clear();
    print(progress.found);
    status.show(progress);
  }

  const controls = {
    signal: interruption.signal,
    heartbeat: watchForStall(),
    onProgress,
    memoryUsed: process.memoryUsage.rss,
  };
  const result = await search(
    runtime,
    spec,
    { ...options, rule, stopAtComplaint: true },
    controls,
  ).finally(status.clear);
  print(result.outcomes.slice(seen));
  const broken = result.outcomes.find(({ complaint }) => complaint);
  const unearned = rule === undefined ? undefined : whyUnearned(result, spec);
  process.exitCode = broken ? 1 : result.complete && !unearned ? 0 : 2;

  if (options.json) console.log(JSON.stringify(result));
  else if (broken) console.log(await describeComplaint(broken, loaded, options));
  else if (!unearned) console.log(summaryOf(result, rule !== undefined));
  if (unearned) console.error(`stepboard: ${unearned}`);
  if (!broken && !result.complete) {
    console.error(`stepboard: ${whyIncomplete(result, flagOf)}`);
  }
  tellOfWithheld(loaded.project);
}

function flagOf(option: string): string {
  return `--${option.replace(/[A-Z]/, (capital) => `-${capital.toLowerCase()}`)}`;
}

function summaryOf(result: Search, hasRule: boolean): string {
  const count = result.outcomes.length + result.unlisted;
  const unprinted = count > MOST_PRINTED ? `, of which the first ${MOST_PRINTED} are above` : '';
  const remark = hasRule ? ', and none breaks the rule' : unprinted;
  const found = `${counted(count, 'outcome')} in ${counted(result.runs, 'run')}${remark}.`;
  const verdict = `${result.complete ? '' : 'INCOMPLETE: '}${found} ${headlineOf(result, 'en')}`;
  return [verdict, ...detailsOf(result, 'en')].join('\n  ');
}
