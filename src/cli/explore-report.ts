// What `explore` and `verify` say of an outcome, and of the calls that led to it.

import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import { run } from '../machine/run.ts';
import type { FoundOutcome, Search, SearchOptions } from '../trace/outcome.ts';
import { planOf } from '../trace/plan.ts';
import type { Problem } from '../trace/problem.ts';
import type { RunSpec } from '../trace/spec.ts';
import type { Move, Trace } from '../trace/trace.ts';
import { counted, say } from '../trace/words.ts';
import { errorWords } from './error-words.ts';
import { forShell, traceCommand, type ProgramOptions } from './program-options.ts';
import type { Loaded } from './program.ts';

const LONGEST_TEXT = 200;
const MOST_ENTRIES = 20;
/** Of a longer run, the first and the last half of this many are told. */
const MOST_MOVES = 80;
const WIDEST_COLUMN = 60;

function quoted(text: string): string {
  if (text.length <= LONGEST_TEXT) return JSON.stringify(text);
  const rest = counted(text.length - LONGEST_TEXT, 'more character');
  return `${JSON.stringify(text.slice(0, LONGEST_TEXT))} and ${rest}`;
}

function planOption(plan: string): string {
  return `--plan ${forShell(plan)}`;
}

export function describeOutcome(outcome: FoundOutcome, spec: RunSpec): string {
  const { plan } = outcome;
  return [plan ? planOption(plan) : 'the default order', ...linesOf(outcome, spec)].join('\n  ');
}

function describeError(error: Problem): string {
  const words = quoted(errorWords(error));
  return error.file && error.line ? `${words} at ${error.file}:${error.line}` : words;
}

/** The digest tells apart two of one length. `--json` has the bytes. */
function describeBytes(base64: string): string {
  const bytes = Buffer.from(base64, 'base64');
  const digest = createHash('sha256').update(bytes).digest('hex').slice(0, 6);
  return `${counted(bytes.length, 'byte')}, not text (sha256 ${digest}…)`;
}

/** What the recovery found comes first. */
function linesOf(
  { ends, output, stderr, errors, torn, varies, ...disk }: FoundOutcome,
  { recover }: RunSpec,
): string[] {
  // A limit ends the run before its recovery.
  const recovery = recover && !ends.includes('limit') ? ends.length - 1 : -1;
  const processes = ends.map((end, index) => {
    const error = errors[index] ? ` ${describeError(errors[index])}` : '';
    const complaints = stderr[index] ? `, standard error ${quoted(stderr[index])}` : '';
    const name = index === recovery ? 'the recovery' : `process ${index}`;
    return `${name} ${end}${error}, output ${quoted(output[index])}${complaints}`;
  });
  if (recovery >= 0) processes.unshift(processes.pop()!);
  const contentsOf = (path: string, text: string): string =>
    Object.hasOwn(disk.bytes, path) ? describeBytes(disk.bytes[path]) : quoted(text);
  const noteOn = (path: string): string => {
    if (torn?.includes(path)) return ' (torn, in one of many ways)';
    return varies?.includes(path) ? ' (or otherwise, in other runs that end alike)' : '';
  };
  const entries = [
    ...Object.entries(disk.files).map(
      ([path, text]) => `file ${quoted(path)}: ${contentsOf(path, text)}${noteOn(path)}`,
    ),
    ...Object.entries(disk.links).map(([path, to]) => `link ${quoted(path)}: ${quoted(to)}`),
    ...(disk.removed ?? []).map((path) => `removed ${quoted(path)}`),
    ...disk.folders.map((path) => `empty folder ${quoted(path)}`),
  ];
  const more = entries.splice(MOST_ENTRIES).length;
  return [...processes, ...entries, ...(more > 0 ? [`and ${more.toLocaleString('en')} more`] : [])];
}

/** The complaint, the calls that led there with their source lines, and how to replay them. */
export async function describeComplaint(
  outcome: FoundOutcome,
  { runtime, spec, project }: Loaded,
  options: ProgramOptions,
): Promise<string> {
  const { plan, complaint } = outcome;
  const trace = await run(runtime, { ...spec, plan });
  const calls = describeMoves(trace, project.top);
  return [
    `The rule is broken: ${say(complaint!, 'en')}`,
    ['The outcome:', ...linesOf(outcome, spec)].join('\n  '),
    ['The moves that led there:', ...(calls.length > 0 ? calls : ['none'])].join('\n  '),
    `To replay them (or, with "open" for "trace", to step through them):\n  ${traceCommand(options, plan)}`,
  ].join('\n\n');
}

/** A table of the moves, their paths and the lines that made them. */
function describeMoves({ moves, steps }: Trace, folder: string): string[] {
  const skipped = Math.max(0, moves.length - MOST_MOVES);
  const rows = moves.toSpliced(MOST_MOVES / 2, skipped).map((move) => {
    const paths = [move.path, move.to].flatMap((path) => (path === undefined ? [] : quoted(path)));
    if (move.error && move.fault?.kind !== 'error') paths.push(`(${move.error})`);
    return [planOf([move]), paths.join(' '), ...sourceOf(move, steps, folder)];
  });
  const widthOf = (column: number): number =>
    Math.min(WIDEST_COLUMN, Math.max(...rows.map((row) => row[column]?.length ?? 0)));
  const lines = rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widthOf(column)))
      .join('  ')
      .trimEnd(),
  );
  if (skipped > 0) lines.splice(MOST_MOVES / 2, 0, `… ${counted(skipped, 'more move')}`);
  return lines;
}

/** The place and the text of the last step that the process took before it asked for the move. */
function sourceOf(move: Move, steps: Trace['steps'], folder: string): string[] {
  let step = move.by ?? move.issued.steps - 1;
  while (step >= 0 && steps.frames.process[steps.frame[step]] !== move.process) step--;
  if (step < 0) return [];
  const { fn, line } = steps.sites[steps.site[step]];
  const file = resolve(folder, steps.functions[fn].file);
  return [`${relative('.', file)}:${line}`, sourceLine(file, line)];
}

/** Empty for a child, whose file is on the simulated disk. */
function sourceLine(file: string, line: number): string {
  try {
    const lines = readFileSync(file, 'utf8').split(/\r\n?|\n/);
    return lines[line - 1].trim().slice(0, LONGEST_TEXT);
  } catch {
    return '';
  }
}

/** Only what this search has can be made less of, and more time does not help against memory. */
function adviceFor({ ranOutOf, bounds, hasTimers, sampled }: Search, nameOf: OptionName): string {
  const ways = [
    ranOutOf === 'time' && `more time with ${nameOf('seconds')}`,
    bounds.maxFaults > 1 && `a lower ${nameOf('maxFaults')}`,
    bounds.faults.length > 1 && `fewer ${nameOf('faults')}`,
    hasTimers && bounds.wakeups > 0 && `fewer ${nameOf('wakeups')}`,
    sampled.length > 0 && `fewer ${nameOf('seeds')}`,
    'a smaller program',
  ].filter((way) => way !== false);
  return `Try ${new Intl.ListFormat('en', { type: 'disjunction' }).format(ways)}.`;
}

/** How the caller's user writes an option of the search. */
type OptionName = (option: keyof SearchOptions) => string;

export function whyIncomplete(search: Search, nameOf: OptionName): string {
  const { reason, ranOutOf, limit, outcomes } = search;
  const plan = outcomes.at(-1)?.plan;
  const why = {
    cancelled: 'it was interrupted.',
    complaint: 'it stopped at a complaint.',
    limit: `the run ${plan ? `with ${planOption(plan)}` : 'in the default order'} met a limit. ${limit?.message}`,
    too_large: `it ran out of ${ranOutOf}. ${adviceFor(search, nameOf)}`,
  }[reason!];
  return `The search is incomplete: ${why}`;
}

/** A rule that is met by a program that never ran to its end has proved nothing. */
export function whyUnearned({ neverReturns, outcomes }: Search, spec: RunSpec): string | undefined {
  if (!neverReturns) return undefined;
  const who = neverReturns === 'stage' ? 'no process returns' : 'no recovery returns';
  return `The rule proves nothing: ${who} in any run without a fault.\n\nOutcome 1: ${describeOutcome(outcomes[0], spec)}`;
}
