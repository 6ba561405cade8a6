// `stepboard explore`: lists every distinct outcome of a file, each with a plan that replays it.

import { explore as search } from '../explore/explore.ts';
import type { FoundOutcome, Search, SearchOptions } from '../trace/outcome.ts';
import type { ProgramOptions } from './program-options.ts';
import { endOnOutputError, loadProgram } from './program.ts';

const LONGEST_TEXT = 200;

const WHY: Record<NonNullable<Search['reason']>, string> = {
  cancelled: 'it was interrupted',
  limit: 'a run met a limit',
  too_large:
    'there are too many states. Try fewer processes, faults or wakeups, and let any loop that polls the disk sleep',
};

const NO_PAUSE_TRIED =
  'Not tried: a process that is paused just before its process.kill(pid, 0), while the other ends. ' +
  'To try that, await a timer before the call.';

export async function explore(
  file: string,
  options: ProgramOptions & SearchOptions,
): Promise<void> {
  const { program, spec, host } = loadProgram(file, options);
  // Ctrl-C prints what has been found so far.
  const interruption = new AbortController();
  process.once('SIGINT', () => interruption.abort());
  const result = await search(program, spec, options, host, { signal: interruption.signal });

  if (!result.complete) process.exitCode = 2;
  endOnOutputError();
  process.stdout.write(`${options.json ? JSON.stringify(result) : report(result)}\n`);
  if (result.reason) {
    const limit = result.limit ? ` ${result.limit.message}` : '';
    console.error(`stepboard: The search is incomplete: ${WHY[result.reason]}.${limit}`);
  }
}

function report({ complete, runs, bounds, askedAlive, outcomes }: Search): string {
  const faults = bounds.faults.length > 0 ? `one fault (${bounds.faults.join(', ')})` : 'no faults';
  const verdict = complete ? 'There are no others' : 'INCOMPLETE: there may be others';
  return [
    ...outcomes.map(describe),
    `${counted(outcomes.length, 'outcome')} in ${counted(runs, 'run')}. ${verdict} ` +
      `with ${faults} and up to ${counted(bounds.wakeups, 'wakeup')} per process.`,
    ...(askedAlive ? [NO_PAUSE_TRIED] : []),
  ].join('\n\n');
}

function describe({ plan, ends, output, files }: FoundOutcome, index: number): string {
  return [
    `Outcome ${index + 1}: --plan '${plan.replaceAll("'", "'\\''")}'`,
    ...ends.map((end, process) => `  process ${process} ${end}, output ${quoted(output[process])}`),
    ...Object.entries(files).map(([path, text]) => `  file ${quoted(path)}: ${quoted(text)}`),
  ].join('\n');
}

function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

function quoted(text: string): string {
  if (text.length <= LONGEST_TEXT) return JSON.stringify(text);
  const rest = counted(text.length - LONGEST_TEXT, 'more character');
  return `${JSON.stringify(text.slice(0, LONGEST_TEXT))} and ${rest}`;
}
